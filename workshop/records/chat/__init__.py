"""Reading a video call's chat: its lines, who sent each, and which card each names."""
