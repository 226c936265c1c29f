plugins {
    kotlin("multiplatform") version "2.3.20"
    `maven-publish`
}

group = "ufuq"
version = "@VERSION@"

repositories {
    mavenCentral()
}

kotlin {
    jvm()
    js { nodejs() }
    @OptIn(org.jetbrains.kotlin.gradle.ExperimentalWasmDsl::class)
    wasmJs { nodejs() }
    iosArm64()
    iosSimulatorArm64()
    macosArm64()
}
