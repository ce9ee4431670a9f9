"""The app playing itself through its real scenes: self-test, benchmark and gallery."""
