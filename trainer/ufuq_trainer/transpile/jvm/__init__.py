"""What the Java and Kotlin packages share."""
