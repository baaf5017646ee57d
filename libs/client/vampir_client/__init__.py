"""Playing a room without a browser: over the protocol, or in memory."""
