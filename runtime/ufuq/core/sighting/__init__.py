"""What a crescent's visibility rests on: contrast, gates, weather, and where to look."""
