"""The routes of the site. They check who asks, and leave the rest to the community service."""
