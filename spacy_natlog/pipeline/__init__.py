"""The spaCy components. They read the Doc, call the core, and store plain data."""
