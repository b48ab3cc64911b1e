"""The map editor: zones, links and props, changed by actions of the GM's."""
