title: Kept problems
blurb: Files that an earlier release loaded.
course: Kept course
order: 5
