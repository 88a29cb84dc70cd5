"""Numbers, units and table talk as a learner reads them."""
