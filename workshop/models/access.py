"""Signing in, and the devices that are let in."""
