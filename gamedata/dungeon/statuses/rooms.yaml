# What Myconids grow from a glut of Food.
- id: fairy-ring
  of: room
  duration: 3d
  rules:
    - {id: fairy-ring, modify: {yields: {flux: 0.5/hour}}}

# A Soul Well that makes Essence and not Skeletons.
- id: distilling
  of: room
