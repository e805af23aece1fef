"""What a speech recogniser makes of the box's voice, and how soon that voice starts."""
