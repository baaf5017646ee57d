"""Text channels, raised hands and reactions. The game says who may use which, and the room does the rest."""
