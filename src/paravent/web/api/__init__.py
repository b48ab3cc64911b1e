"""The JSON API. It takes the same orders as the pages, and its shapes are a promise: see docs/api.md."""
