"""The listening methods, one a module. No Django."""
