title: Holes made for golf
blurb: Easy to solve, and each hides one idea that makes it far shorter. The fewest tokens win.
course: Algorithms and golf
order: 430
