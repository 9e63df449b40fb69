"""The protocols through which other libraries reach a tensor."""
