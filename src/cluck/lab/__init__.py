"""The designer's lab: simulations, exact odds and reports."""
