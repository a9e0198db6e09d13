"""A whole class: its download from Canvas or Moodle, its feedback and its gradebook."""
