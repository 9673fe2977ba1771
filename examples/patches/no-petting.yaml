# Petting cheers nobody, as if the player never did it.
farm:
  rules:
    a-pat: {do: [cheer: 0]}
