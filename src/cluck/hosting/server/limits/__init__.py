"""What the server will put up with, and how much of it each address has used."""
