"""`vampir rehearse`: a whole game by bots, who use the public protocol and see only what phones see."""
