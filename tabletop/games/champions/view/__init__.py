"""What some eyes may know of a game: views, previews and the inspector."""
