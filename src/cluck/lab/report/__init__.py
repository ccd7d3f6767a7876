"""What a report on any game is made of: HTML, texts, charts and the page around them."""
