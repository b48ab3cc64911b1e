"""Dramatic Tasks, Chases, Quick Encounters and Social Conflict (A38 to A42)."""
