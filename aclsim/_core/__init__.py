"""The protocol layer, which every front door goes through."""
