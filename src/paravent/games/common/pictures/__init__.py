"""What the rules know of pictures: their names and sizes, and never their pixels."""
