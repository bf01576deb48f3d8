"""The hunt's side of the site: its models after each move, maps, surveys and summaries."""
