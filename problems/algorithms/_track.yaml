title: Algorithms
blurb: The obvious way is right, and far too slow. Each problem has one idea that makes it quick.
course: Algorithms and golf
order: 410
