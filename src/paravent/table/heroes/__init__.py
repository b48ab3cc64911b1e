"""Players make and change their own characters, and the GM approves."""
