# Examples go here.
