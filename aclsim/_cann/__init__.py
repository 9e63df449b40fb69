"""The vendor's C API in Python, under its C names, for the C libraries and for pyACL.

Handles and pointers are integers, output parameters are return values, and a failure raises.
What this adds to the protocol layer is handles, contexts and the vendor's order of checks.
"""
