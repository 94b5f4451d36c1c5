"""Draws made-up pictures of puzzle boards, each with the truth about what it shows."""
