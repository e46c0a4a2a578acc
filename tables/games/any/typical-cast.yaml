# Who runs when a scene has no cast: four who are average at everything.
party: {First runner: {}, Second runner: {}, Third runner: {}, Fourth runner: {}}
