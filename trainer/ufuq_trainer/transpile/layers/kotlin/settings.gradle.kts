rootProject.name = "ufuq-kotlin"
