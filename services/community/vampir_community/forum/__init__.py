"""The forum: topics, their posts, and reports of them."""
