"""The marker. A copy of it goes into the students' pack, so it holds no part of the solution."""
