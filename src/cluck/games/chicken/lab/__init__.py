"""The lab of Chicken Chicken: exact odds, and games among bots."""
