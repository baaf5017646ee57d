"""A set with its pictures and sounds, as one .zip that any account can import."""
