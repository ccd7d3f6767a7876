"""Games that people played: each in brief, many summed up, and a report's section on them."""
