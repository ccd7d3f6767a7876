"""`python -m cluck`."""

from cluck.cli import main

if __name__ == "__main__":
    main()
