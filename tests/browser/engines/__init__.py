"""A short pass in WebKit, Firefox and Chromium."""
