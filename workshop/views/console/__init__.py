"""The facilitator at work."""
