path: .
train: .
val: [val.txt]
names: {0: cat}
kpt_shape: [2, 3]
flip_idx: [1, 0]
skeleton: [[0, 1]]
kpt_names: {0: [l, r]}
