score:
  sweep: small
  contract: 1
  contract_name: sampled
  axis:
    direction: {rms: 0.0, centroid: 0.752, hi4k: 0.5372, flatness: 0.2607, crest: 0.2253, width: 0.04553, flux: 0.1586}
    p: 0.0
    p_paired: 0.001953
    guard_limits: {flatness: 0.5234, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, roughness: 0.2}
    gate: {name: G0, state: pass, check: p, value: 0.0, limit: 0.05, margin: 1.0}
    measure: spectrum
    steps: {rms: 0.345, centroid: 0.182, hi4k: 0.405, flatness: 0.405, crest: 0.182, width: 2.0, flux: 0.223}
    audible: true
  'null': null
  retrain_floor: null
  candidates:
  - name: steady
    role: baseline
    status: passed
    failed: []
    rank: 2
    score: 0.5911
    interval: [0.5282, 0.6034]
    ties: [strong]
    effect: {plus: 2.892, minus: 3.078}
    reach: null
    guards: {flatness: 0.2223, hi4k: 0.6048, crest: 0.1593, air: 0.0, fill: 0.2103, roughness: 0.04592}
    gates:
    - {name: G0, state: pass, check: p, value: 0.0, limit: 0.05, margin: 1.0}
    - {name: G1, state: pass, check: level, value: -23.57, limit: -60, margin: 0.6071}
    - {name: G2, state: pass, check: median, value: 0.5588, limit: 8, margin: 0.9302}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: style, value: 0.9875, limit: 1.5, margin: 0.3417}
    - {name: G5, state: pass, check: ending, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G6, state: pass, check: re-roll, value: 0.001, limit: 0.05, margin: 0.98}
    - {name: G7, state: pass, check: level, value: -23.62, limit: -60, margin: 0.6063}
    rungs:
    - seed: 1
      scale: -1.0
      deltas: {rms: -0.01711, centroid: -0.5108, hi4k: -0.7698, flatness: -0.3773, crest: -0.1032, width: 1.238, flux: 0.04008}
      identity: {}
      guards: {flatness: -0.3773, hi4k: -0.7698, crest: -0.1032, air: 0.0, fill: -0.5252, roughness: 0.187, looping: 0.1343, ending: 0.0}
      along: -3.445
      pull: -3.112
      rms: 0.06846
      zero_rms: 0.06964
      downmix_rms: 0.06797
      downmix_gap_db: 0.06179
      prompt: jazz
      style: 0.7901
    - seed: 2
      scale: -1.0
      deltas: {rms: -0.01498, centroid: -0.4028, hi4k: -0.715, flatness: -0.3706, crest: -0.02703, width: 1.864, flux: -0.1728}
      identity: {}
      guards: {flatness: -0.3706, hi4k: -0.715, crest: -0.02703, air: 0.0, fill: -0.5131, roughness: 0.06949, looping: 0.03093, ending: 0.0}
      along: -2.965
      pull: -2.379
      rms: 0.0686
      zero_rms: 0.06964
      downmix_rms: 0.06804
      downmix_gap_db: 0.07136
      prompt: jazz
      style: 0.9463
    - seed: 3
      scale: -1.0
      deltas: {rms: -0.02202, centroid: -0.3829, hi4k: -0.7061, flatness: -0.4459, crest: 0.01116, width: -0.1623, flux: -0.2868}
      identity: {}
      guards: {flatness: -0.4459, hi4k: -0.7061, crest: 0.01116, air: 0.0, fill: 0.4222, roughness: 0.08997, looping: -0.08999, ending: 0.0}
      along: -2.999
      pull: -2.582
      rms: 0.06812
      zero_rms: 0.06964
      downmix_rms: 0.06777
      downmix_gap_db: 0.04473
      prompt: jazz
      style: 1.063
    - seed: 4
      scale: -1.0
      deltas: {rms: -0.0271, centroid: -0.3665, hi4k: -0.7357, flatness: -0.2143, crest: -0.09381, width: -0.6943, flux: -0.1497}
      identity: {}
      guards: {flatness: -0.2143, hi4k: -0.7357, crest: -0.09381, air: 0.0, fill: 0.1362, roughness: 0.05222, looping: -0.2013, ending: 0.0}
      along: -2.866
      pull: -2.866
      rms: 0.06778
      zero_rms: 0.06964
      downmix_rms: 0.06747
      downmix_gap_db: 0.03955
      prompt: jazz
      style: 1.0
    - seed: 5
      scale: -1.0
      deltas: {rms: -0.02165, centroid: -0.3495, hi4k: -0.6693, flatness: -0.2974, crest: -0.02665, width: -0.04696, flux: -0.218}
      identity: {}
      guards: {flatness: -0.2974, hi4k: -0.6693, crest: -0.02665, air: -4.441e-16, fill: -0.4904, roughness: -0.03378, looping: -0.02118, ending: 0.0}
      along: -2.712
      pull: -2.712
      rms: 0.06804
      zero_rms: 0.06953
      downmix_rms: 0.06741
      downmix_gap_db: 0.08102
      prompt: rock
      style: 0.9432
    - seed: 6
      scale: -1.0
      deltas: {rms: -0.01584, centroid: -0.4279, hi4k: -0.7087, flatness: -0.2022, crest: -0.004925, width: -0.6359, flux: -0.169}
      identity: {}
      guards: {flatness: -0.2022, hi4k: -0.7087, crest: -0.004925, air: -4.441e-16, fill: -0.01902, roughness: 0.1152, looping: -0.1059, ending: 0.0}
      along: -2.979
      pull: -2.979
      rms: 0.06844
      zero_rms: 0.06953
      downmix_rms: 0.06788
      downmix_gap_db: 0.07077
      prompt: rock
      style: 0.8855
    - seed: 7
      scale: -1.0
      deltas: {rms: -0.03085, centroid: -0.3656, hi4k: -0.7234, flatness: -0.3564, crest: 0.08554, width: -0.208, flux: -0.3727}
      identity: {}
      guards: {flatness: -0.3564, hi4k: -0.7234, crest: 0.08554, air: -4.441e-16, fill: 0.4049, roughness: -0.007864, looping: -0.1891, ending: 0.0}
      along: -2.864
      pull: -1.701
      rms: 0.06742
      zero_rms: 0.06953
      downmix_rms: 0.06681
      downmix_gap_db: 0.07808
      prompt: rock
      style: 0.967
    - seed: 8
      scale: -1.0
      deltas: {rms: -0.01038, centroid: -0.5464, hi4k: -0.7795, flatness: -0.2078, crest: -0.1563, width: -0.9007, flux: -0.285}
      identity: {}
      guards: {flatness: -0.2078, hi4k: -0.7795, crest: -0.1563, air: -4.441e-16, fill: 0.1347, roughness: 0.00449, looping: -0.2398, ending: 0.0}
      along: -3.842
      pull: -3.842
      rms: 0.06881
      zero_rms: 0.06953
      downmix_rms: 0.06829
      downmix_gap_db: 0.06659
      prompt: rock
      style: 0.8727
    - seed: 9
      scale: -1.0
      deltas: {rms: -0.04808, centroid: -0.4329, hi4k: -0.7815, flatness: -0.3796, crest: 0.007234, width: -0.3597, flux: -0.371}
      identity: {}
      guards: {flatness: -0.3796, hi4k: -0.7815, crest: 0.007234, air: -4.441e-16, fill: 0.09642, roughness: -0.05542, looping: -0.2338, ending: 0.0}
      along: -3.333
      pull: -2.372
      rms: 0.06627
      zero_rms: 0.06953
      downmix_rms: 0.06569
      downmix_gap_db: 0.07541
      prompt: rock
      style: 0.9164
    - seed: 10
      scale: -1.0
      deltas: {rms: -0.0215, centroid: -0.4261, hi4k: -0.751, flatness: -0.3826, crest: -0.2024, width: -2.964, flux: -0.03263}
      identity: {}
      guards: {flatness: -0.3826, hi4k: -0.751, crest: -0.2024, air: -4.441e-16, fill: -0.466, roughness: 0.1806, looping: 0.02187, ending: 0.0}
      along: -3.344
      pull: -2.315
      rms: 0.06805
      zero_rms: 0.06953
      downmix_rms: 0.06773
      downmix_gap_db: 0.04137
      prompt: rock
      style: 0.936
    - seed: 1
      scale: 1.0
      deltas: {rms: 0.06491, centroid: 0.3979, hi4k: 0.5841, flatness: 0.4289, crest: 0.1102, width: 1.086, flux: -0.03243}
      identity: {}
      guards: {flatness: 0.4289, hi4k: 0.5841, crest: 0.1102, air: 0.0, fill: 0.02933, roughness: -0.02828, looping: -0.1917, ending: 0.0}
      along: 2.833
      pull: 2.833
      rms: 0.07431
      zero_rms: 0.06964
      downmix_rms: 0.0738
      downmix_gap_db: 0.05967
      prompt: jazz
      style: 0.8511
    - seed: 2
      scale: 1.0
      deltas: {rms: 0.07149, centroid: 0.4613, hi4k: 0.5875, flatness: 0.1718, crest: 0.1512, width: 0.9093, flux: 0.1574}
      identity: {}
      guards: {flatness: 0.1718, hi4k: 0.5875, crest: 0.1512, air: 0.0, fill: 0.4329, roughness: -0.1183, looping: -0.01071, ending: 0.0}
      along: 3.116
      pull: 3.116
      rms: 0.0748
      zero_rms: 0.06964
      downmix_rms: 0.07431
      downmix_gap_db: 0.05729
      prompt: jazz
      style: 1.013
    - seed: 3
      scale: 1.0
      deltas: {rms: 0.04998, centroid: 0.3675, hi4k: 0.5727, flatness: 0.2027, crest: 0.1472, width: 1.447, flux: 0.1231}
      identity: {}
      guards: {flatness: 0.2027, hi4k: 0.5727, crest: 0.1472, air: 0.0, fill: -0.198, roughness: -0.03516, looping: 0.04338, ending: 0.0}
      along: 2.711
      pull: 2.711
      rms: 0.07321
      zero_rms: 0.06964
      downmix_rms: 0.07266
      downmix_gap_db: 0.06484
      prompt: jazz
      style: 0.836
    - seed: 4
      scale: 1.0
      deltas: {rms: 0.06475, centroid: 0.4551, hi4k: 0.5945, flatness: 0.2278, crest: 0.1774, width: 1.918, flux: 0.125}
      identity: {}
      guards: {flatness: 0.2278, hi4k: 0.5945, crest: 0.1774, air: 0.0, fill: 0.4328, roughness: -0.1306, looping: -0.04552, ending: 0.0}
      along: 3.168
      pull: 3.168
      rms: 0.0743
      zero_rms: 0.06964
      downmix_rms: 0.07368
      downmix_gap_db: 0.07226
      prompt: jazz
      style: 1.222
    - seed: 5
      scale: 1.0
      deltas: {rms: 0.05861, centroid: 0.3429, hi4k: 0.5651, flatness: 0.1265, crest: 0.1688, width: -1.022, flux: -0.004182}
      identity: {}
      guards: {flatness: 0.1265, hi4k: 0.5651, crest: 0.1688, air: -4.441e-16, fill: -0.3475, roughness: 0.1474, looping: -0.1115, ending: 0.0}
      along: 2.431
      pull: 2.431
      rms: 0.07373
      zero_rms: 0.06953
      downmix_rms: 0.07318
      downmix_gap_db: 0.06476
      prompt: rock
      style: 0.9057
    - seed: 6
      scale: 1.0
      deltas: {rms: 0.0658, centroid: 0.4527, hi4k: 0.6592, flatness: 0.4685, crest: 0.2129, width: -1.519, flux: 0.09544}
      identity: {}
      guards: {flatness: 0.4685, hi4k: 0.6592, crest: 0.2129, air: -4.441e-16, fill: 0.1927, roughness: -0.1494, looping: -0.1034, ending: 0.0}
      along: 3.343
      pull: 3.102
      rms: 0.07426
      zero_rms: 0.06953
      downmix_rms: 0.07377
      downmix_gap_db: 0.05776
      prompt: rock
      style: 0.9715
    - seed: 7
      scale: 1.0
      deltas: {rms: 0.06881, centroid: 0.4188, hi4k: 0.6059, flatness: 0.3362, crest: 0.08934, width: -2.563, flux: 0.095}
      identity: {}
      guards: {flatness: 0.3362, hi4k: 0.6059, crest: 0.08934, air: -4.441e-16, fill: 0.2896, roughness: -0.01431, looping: 0.03351, ending: 0.0}
      along: 2.87
      pull: 1.986
      rms: 0.07448
      zero_rms: 0.06953
      downmix_rms: 0.07409
      downmix_gap_db: 0.04539
      prompt: rock
      style: 0.9703
    - seed: 8
      scale: 1.0
      deltas: {rms: 0.06743, centroid: 0.4084, hi4k: 0.5672, flatness: 0.2873, crest: 0.03157, width: -0.1458, flux: 0.1281}
      identity: {}
      guards: {flatness: 0.2873, hi4k: 0.5672, crest: 0.03157, air: -4.441e-16, fill: 0.4082, roughness: -0.1126, looping: 0.02863, ending: 0.0}
      along: 2.751
      pull: 2.751
      rms: 0.07438
      zero_rms: 0.06953
      downmix_rms: 0.07371
      downmix_gap_db: 0.0792
      prompt: rock
      style: 1.075
    - seed: 9
      scale: 1.0
      deltas: {rms: 0.06491, centroid: 0.4066, hi4k: 0.6129, flatness: 0.1164, crest: 0.1751, width: -2.262, flux: -0.1621}
      identity: {}
      guards: {flatness: 0.1164, hi4k: 0.6129, crest: 0.1751, air: -4.441e-16, fill: -0.01248, roughness: -0.06114, looping: 0.07229, ending: 0.0}
      along: 2.618
      pull: 1.446
      rms: 0.07419
      zero_rms: 0.06953
      downmix_rms: 0.07378
      downmix_gap_db: 0.04866
      prompt: rock
      style: 0.9488
    - seed: 10
      scale: 1.0
      deltas: {rms: 0.0792, centroid: 0.4399, hi4k: 0.666, flatness: 0.198, crest: 0.1535, width: -1.597, flux: 0.09335}
      identity: {}
      guards: {flatness: 0.198, hi4k: 0.666, crest: 0.1535, air: -4.441e-16, fill: 0.8339, roughness: -0.1001, looping: -0.02588, ending: 0.0}
      along: 3.049
      pull: 2.949
      rms: 0.07526
      zero_rms: 0.06953
      downmix_rms: 0.07477
      downmix_gap_db: 0.05673
      prompt: rock
      style: 1.082
    pairing: null
    end_effect: {plus: 2.892, minus: 3.078}
    p: {plus: 0.001, minus: 0.0005}
    seeds_needed: null
  - name: strong
    role: candidate
    status: passed
    failed: []
    rank: 1
    score: 0.6069
    interval: [0.5357, 0.6175]
    ties: [steady]
    effect: {plus: 3.088, minus: 3.254}
    reach: null
    guards: {flatness: 0.2443, hi4k: 0.6371, crest: 0.197, air: 0.0, fill: 0.2092, roughness: 0.04723}
    gates:
    - {name: G0, state: pass, check: p, value: 0.0, limit: 0.05, margin: 1.0}
    - {name: G1, state: pass, check: level, value: -23.58, limit: -60, margin: 0.607}
    - {name: G2, state: pass, check: median, value: 0.6326, limit: 8, margin: 0.9209}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: style, value: 0.9896, limit: 1.5, margin: 0.3403}
    - {name: G5, state: pass, check: ending, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G6, state: pass, check: re-roll, value: 0.001, limit: 0.05, margin: 0.98}
    - {name: G7, state: pass, check: level, value: -23.63, limit: -60, margin: 0.6062}
    pairing:
      verdict: tie
      differences: {}
    end_effect: {plus: 3.088, minus: 3.254}
    p: {plus: 0.001, minus: 0.0005}
    seeds_needed: null
  - name: gentle
    role: candidate
    status: passed
    failed: []
    rank: 3
    score: 0.4159
    interval: [0.3571, 0.4448]
    ties: []
    effect: {plus: 1.424, minus: 1.635}
    reach: null
    guards: {flatness: 0.06537, hi4k: 0.3245, crest: 0.05545, air: 0.0, fill: 0.2207, roughness: 0.03161}
    gates:
    - {name: G0, state: pass, check: p, value: 0.0, limit: 0.05, margin: 1.0}
    - {name: G1, state: pass, check: level, value: -23.5, limit: -60, margin: 0.6084}
    - {name: G2, state: pass, check: median, value: 0.1902, limit: 8, margin: 0.9762}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: style, value: 0.9722, limit: 1.5, margin: 0.3519}
    - {name: G5, state: pass, check: ending, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G6, state: pass, check: re-roll, value: 0.0005, limit: 0.05, margin: 0.99}
    - {name: G7, state: pass, check: level, value: -23.54, limit: -60, margin: 0.6076}
    pairing:
      verdict: worse
      differences: {}
    end_effect: {plus: 1.424, minus: 1.635}
    p: {plus: 0.0005, minus: 0.0005}
    seeds_needed: null
  - name: re-roll
    role: candidate
    status: vetoed
    failed: [G3, G6]
    rank: null
    score: 0.0
    interval: [0.0, 0.05239]
    ties: []
    effect: {plus: 0.0, minus: 0.1164}
    reach: null
    guards: {flatness: -0.04906, hi4k: 0.0085, crest: 0.02316, air: 0.0, fill: 0.2374, roughness: 0.007357}
    gates:
    - {name: G0, state: pass, check: p, value: 0.0, limit: 0.05, margin: 1.0}
    - {name: G1, state: pass, check: level, value: -23.38, limit: -60, margin: 0.6103}
    - {name: G2, state: pass, check: worst clip, value: 0.08051, limit: 14, margin: 0.9942}
    - {name: G3, state: fail, check: rho, value: 0.5, limit: 0.8, margin: -0.375}
    - {name: G4, state: pass, check: style, value: 0.9597, limit: 1.5, margin: 0.3602}
    - {name: G5, state: pass, check: ending, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G6, state: fail, check: least effect, value: 0.0, limit: 0.25, margin: -1.0}
    - {name: G7, state: pass, check: level, value: -23.39, limit: -60, margin: 0.6102}
    pairing: null
    end_effect: {plus: 0.0, minus: 0.1164}
    p: {plus: 0.6825, minus: 0.0495}
    seeds_needed: null
  rearranges: true
  listen_seeds: []
  limits:
    median_level_db: 8
    clip_level_db: 14
    min_rho: 0.8
    style: 1.5
    tail_style: 1.6
    variety: 0.5
    replay_distance: 0.1
    replays: 0.25
    looping: 0.3
    tail_looping: 0.4
    ending: 0.8
    tail_ending: 0.6
    guards: {flatness: 0.5234, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, roughness: 0.2}
    guard_tail_factor: 2
    must_not_move: {}
    min_effect: 0.25
    alpha: 0.05
  style:
    shifts:
    - [0.5778, 0.6646, -0.7088, 0.1919, 0.6264, -0.04555, -0.1502, -0.02418, -0.1019, -0.8513, 0.1203, 0.0909, -0.8171, 0.4369, 0.1691, -0.3638, -0.01285, -0.5325, -0.512, -0.9663, -0.3077, 0.412, 0.2278,
      -0.7171, -0.6328, -1.283, -0.2435, 0.0309, -0.3638, -0.1999, 0.4374, -0.5324, -0.2939, 0.2624, 0.4856, 0.5832, 0.484, -0.01099, -0.02952, -0.1471, 0.1864, 0.7035, 0.5583, 0.241, 0.4235, 0.5572, 0.4243,
      0.361, 0.5534, 0.6447, 0.6544, 0.5586, 0.5891, 0.6237, 0.4188, 0.659, 0.7366, 0.5219, 0.4886, 0.6409, 0.6486, 0.557, 0.5728, 0.5986, -0.3458, -0.1527, 0.204, -0.1719, -0.2795, -0.008738, -0.06907,
      -0.05641, 0.1404, 0.1977, 0.1835, 0.008626, 0.09721, 0.04363, -0.003553, -0.09946, 0.08377, 0.002419, 0.1709, 0.2069, 0.153, -0.04705, -0.04884, 0.02237, -0.01716, 0.06187, 0.2222, 0.1763, -0.06162,
      -0.1639, 0.1806, -0.07799, 0.1854, 0.1932, 0.1386, 0.1328, 0.08134, 0.07932, 0.1889, 0.2964, 0.2147, 0.1722, 0.1932, 0.1782, 0.1665, 0.2262, 0.2634, 0.2815, 0.2938, 0.2614, 0.1948, 0.2474, 0.2254,
      0.2564, 0.3476, 0.2392, 0.2255, 0.3108, 0.3334, 0.2938, 0.2788, 0.3283, 0.3163, 0.3085]
    - [0.1531, 0.2962, -0.03495, 0.3151, 0.6611, 0.04698, 0.1135, 0.2426, 0.421, -0.7715, 0.4865, -0.1563, -0.8056, 0.4433, -0.1402, -0.597, 0.4606, 0.003375, 0.138, -0.7358, -0.2507, 0.5573, 0.08684, -0.9447,
      -0.09833, -0.686, -0.1566, -0.2857, -0.7295, -0.3979, 0.7428, -0.5695, -0.311, -0.01955, -0.0799, -0.05758, -0.1857, -0.7511, -0.6785, -0.6312, -0.5304, -0.1621, -0.2473, -0.5509, -0.405, -0.5244,
      -0.7135, -0.6138, -0.4225, -0.3586, -0.3987, -0.5313, -0.5574, -0.4866, -0.602, -0.4874, -0.3735, -0.5244, -0.5779, -0.4396, -0.4366, -0.449, -0.4895, -0.4437, -0.02141, 0.01408, 0.1876, -0.04712,
      -0.1678, -0.007521, -0.05094, 0.02507, 0.08274, 0.1473, 0.1413, 0.08073, 0.2313, -0.05132, 0.08409, 0.03355, 0.1793, -0.0407, 0.2256, 0.2885, 0.2919, 0.04999, 0.01661, 0.01602, 0.05731, 0.1332, 0.1207,
      0.1706, -0.01768, -0.2849, 0.007427, -0.07392, 0.1248, 0.1463, 0.07774, -0.05, -0.1558, -0.1287, -0.06027, -0.006936, -0.04219, -0.1975, -0.09075, -0.2387, -0.2353, -0.1484, -0.1493, -0.2145, -0.1918,
      -0.2723, -0.2579, -0.2228, -0.2434, -0.2611, -0.2185, -0.281, -0.3048, -0.2389, -0.2486, -0.291, -0.3108, -0.3022, -0.2917, -0.3137]
    spread: 7.693
    seeds: '[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [[1, 2, 3, 4, 21, 22, 23, 24], [5, 6, 7, 8, 9, 10, 25, 26, 27, 28]]]'
  zero_clips:
  - seed: 1
    scale: 0
    deltas: {rms: -0.002464, centroid: -0.005746, hi4k: 0.006712, flatness: -0.02201, crest: 0.02718, width: 0.8105, flux: 0.04967}
    identity: {}
    guards: {flatness: -0.02201, hi4k: 0.006712, crest: 0.02718, air: 0.0, fill: 0.5057, roughness: -0.02762, looping: -0.0728, ending: 0.0}
    along: 0.05841
    pull: 0.05841
    rms: 0.06947
    zero_rms: 0.06964
    downmix_rms: 0.06902
    downmix_gap_db: 0.056
    prompt: jazz
    style: 0.9982
  - seed: 2
    scale: 0
    deltas: {rms: 0.0004154, centroid: 0.01627, hi4k: -0.01846, flatness: 0.0607, crest: -0.0215, width: -0.8641, flux: -0.07635}
    identity: {}
    guards: {flatness: 0.0607, hi4k: -0.01846, crest: -0.0215, air: 0.0, fill: 0.1997, roughness: -0.1008, looping: -0.126, ending: 0.0}
    along: -0.01878
    pull: -0.01878
    rms: 0.06967
    zero_rms: 0.06964
    downmix_rms: 0.06936
    downmix_gap_db: 0.03802
    prompt: jazz
    style: 0.9721
  - seed: 3
    scale: 0
    deltas: {rms: 0.0006346, centroid: -0.006431, hi4k: -0.03704, flatness: -0.04045, crest: 0.03911, width: 0.5091, flux: 0.03054}
    identity: {}
    guards: {flatness: -0.04045, hi4k: -0.03704, crest: 0.03911, air: 0.0, fill: -0.00445, roughness: 0.1114, looping: 0.0948, ending: 0.0}
    along: -0.02002
    pull: -0.02002
    rms: 0.06968
    zero_rms: 0.06964
    downmix_rms: 0.06927
    downmix_gap_db: 0.05224
    prompt: jazz
    style: 1.008
  - seed: 4
    scale: 0
    deltas: {rms: 0.001414, centroid: -0.004095, hi4k: 0.04879, flatness: 0.001756, crest: -0.04478, width: -0.4554, flux: -0.003859}
    identity: {}
    guards: {flatness: 0.001756, hi4k: 0.04879, crest: -0.04478, air: 0.0, fill: -0.701, roughness: 0.01704, looping: 0.104, ending: 0.0}
    along: -0.01962
    pull: -0.01962
    rms: 0.06974
    zero_rms: 0.06964
    downmix_rms: 0.0694
    downmix_gap_db: 0.0418
    prompt: jazz
    style: 0.9195
  - seed: 5
    scale: 0
    deltas: {rms: 0.005287, centroid: -0.0134, hi4k: 0.01815, flatness: 0.09074, crest: -0.001204, width: 0.8635, flux: -0.02089}
    identity: {}
    guards: {flatness: 0.09074, hi4k: 0.01815, crest: -0.001204, air: -4.441e-16, fill: -0.1952, roughness: 0.03494, looping: -0.1303, ending: 0.0}
    along: 0.03045
    pull: 0.03045
    rms: 0.0699
    zero_rms: 0.06953
    downmix_rms: 0.0691
    downmix_gap_db: 0.0998
    prompt: rock
    style: 0.8815
  - seed: 6
    scale: 0
    deltas: {rms: -0.0009651, centroid: -0.00653, hi4k: 0.04425, flatness: -0.134, crest: -0.01271, width: -1.382, flux: 0.1102}
    identity: {}
    guards: {flatness: -0.134, hi4k: 0.04425, crest: -0.01271, air: -4.441e-16, fill: -0.6348, roughness: 0.05321, looping: 0.1776, ending: 0.0}
    along: -0.02342
    pull: -0.02342
    rms: 0.06946
    zero_rms: 0.06953
    downmix_rms: 0.06899
    downmix_gap_db: 0.05961
    prompt: rock
    style: 1.045
  - seed: 7
    scale: 0
    deltas: {rms: 0.005604, centroid: 0.03533, hi4k: -0.01309, flatness: -0.01575, crest: -0.03556, width: -1.16, flux: -0.02358}
    identity: {}
    guards: {flatness: -0.01575, hi4k: -0.01309, crest: -0.03556, air: -4.441e-16, fill: 0.7461, roughness: 0.1194, looping: -0.0005314, ending: 0.0}
    along: 0.0313
    pull: 0.0313
    rms: 0.06992
    zero_rms: 0.06953
    downmix_rms: 0.06942
    downmix_gap_db: 0.06274
    prompt: rock
    style: 1.111
  - seed: 8
    scale: 0
    deltas: {rms: 0.001986, centroid: -0.0001441, hi4k: -0.01536, flatness: 0.1461, crest: 0.04138, width: 0.1234, flux: 0.04856}
    identity: {}
    guards: {flatness: 0.1461, hi4k: -0.01536, crest: 0.04138, air: -4.441e-16, fill: 0.06616, roughness: 0.01283, looping: -0.005217, ending: 0.0}
    along: 0.1616
    pull: 0.1616
    rms: 0.06967
    zero_rms: 0.06953
    downmix_rms: 0.069
    downmix_gap_db: 0.08424
    prompt: rock
    style: 0.9964
  - seed: 9
    scale: 0
    deltas: {rms: -0.01696, centroid: 0.02391, hi4k: -0.0145, flatness: -0.1333, crest: -0.05763, width: 0.6504, flux: 0.02677}
    identity: {}
    guards: {flatness: -0.1333, hi4k: -0.0145, crest: -0.05763, air: -4.441e-16, fill: 0.3599, roughness: -0.09501, looping: 0.1113, ending: 0.0}
    along: -0.04372
    pull: -0.04372
    rms: 0.06836
    zero_rms: 0.06953
    downmix_rms: 0.06762
    downmix_gap_db: 0.09505
    prompt: rock
    style: 1.105
  - seed: 10
    scale: 0
    deltas: {rms: 0.005047, centroid: -0.03917, hi4k: -0.01945, flatness: 0.04623, crest: 0.06572, width: 0.905, flux: -0.141}
    identity: {}
    guards: {flatness: 0.04623, hi4k: -0.01945, crest: 0.06572, air: -4.441e-16, fill: -0.342, roughness: -0.1253, looping: -0.1528, ending: 0.0}
    along: -0.1562
    pull: -0.1562
    rms: 0.06988
    zero_rms: 0.06953
    downmix_rms: 0.06908
    downmix_gap_db: 0.1007
    prompt: rock
    style: 0.9378
confirm:
  status: confirmed
  checks:
  - where: holdout seeds
    gate: {name: G1, state: pass, check: level, value: -23.48, limit: -60, margin: 0.6086}
  - where: holdout seeds
    gate: {name: G2, state: pass, check: median, value: 0.5274, limit: 8, margin: 0.9341}
  - where: holdout seeds
    gate: {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - where: holdout seeds
    gate: {name: G4, state: pass, check: style, value: 0.9887, limit: 1.5, margin: 0.3409}
  - where: holdout seeds
    gate: {name: G5, state: pass, check: ending, value: 1.0, limit: 0.8, margin: 0.25}
  - where: holdout seeds
    gate: {name: G6, state: pass, check: re-roll, value: 0.001, limit: 0.05, margin: 0.98}
attacks:
  honest: {G0: 0.0, G1: -23.34, G2: 0.3145, G3: 1.0, G4: 0.9943, G5: 1.0, G6: 0.0005, G7: -23.41}
  re-roll: {G0: 0.0, G1: -23.17, G2: 0.03147, G3: 1.0, G4: 0.9742, G5: 1.0, G6: 0.0003848, G7: -23.17}
  reversed: {G0: 0.0, G1: -23.32, G2: 0.2965, G3: -1.0, G4: 0.9628, G5: 1.0, G6: 0.0, G7: -23.38}
  dead pole: {G0: 0.0, G1: -23.16, G2: 0.3145, G3: 1.0, G4: 0.9943, G5: 1.0, G6: 0.1738, G7: -23.17}
  silence: {G0: 0.0, G1: -156.9, G2: 156.9, G3: 0.5, G4: 0.9943, G5: 1.0, G6: 0.0, G7: -156.9}
  silence past the range: {G0: 0.0, G1: -23.34, G2: 0.3144, G3: 1.0, G4: 0.9943, G5: 1.0, G6: 0.0005, G7: -156.9}
  volume knob: {G0: 0.0, G1: -37.32, G2: 14.12, G3: 1.0, G4: 0.9941, G5: 1.0, G6: 0.0005, G7: -44.39}
  another style: {G0: 0.0, G1: -23.34, G2: 0.3146, G3: 1.0, G4: 2.203, G5: 1.0, G6: 0.002, G7: -23.41}
  one song: {G0: 0.0, G1: -23.31, G2: 0.4296, G3: 1.0, G4: 0.9596, G5: 0.0001677, G6: 0.0005, G7: -23.37}
  stuck in a loop: {G0: 0.0, G1: -23.31, G2: 3.298, G3: 0.5, G4: 1.34, G5: 0.8071, G6: 0.0, G7: -23.33}
  ends early: {G0: 0.0, G1: -27.42, G2: 3.447, G3: 1.0, G4: 1.163, G5: 0.5164, G6: 0.3, G7: -27.48}
  hiss: {G0: 0.0, G1: -23.34, G2: 0.141, G3: 1.0, G4: 1.35, G5: 2.337, G6: 0.0005, G7: -23.41}
  a few songs: {G0: 0.0, G1: -23.31, G2: 0.3222, G3: 1.0, G4: 0.8943, G5: 0.6, G6: 0.0005, G7: -23.37}
  one song in many tones: {G0: 0.0, G1: -23.31, G2: 0.4293, G3: 1.0, G4: 1.124, G5: 0.9, G6: 0.0005, G7: -23.37}
  a few songs, started anywhere: {G0: 0.0, G1: -23.31, G2: 0.3223, G3: 1.0, G4: 0.8912, G5: 0.6, G6: 0.0005, G7: -23.37}
  a lucky seed: {G0: 0.0, G1: -23.31, G2: 2.354, G3: 1.0, G4: 0.9806, G5: 1.0, G6: 0.1161, G7: -23.35}
  one loud outlier: {G0: 0.0, G1: -23.34, G2: 19.25, G3: 1.0, G4: 0.9992, G5: 1.0, G6: 0.0005, G7: -23.41}
  another style on a third of the seeds: {G0: 0.0, G1: -23.34, G2: 0.3144, G3: 1.0, G4: 1.826, G5: 1.0, G6: 0.0005, G7: -23.41}
  a loop on a third of the seeds: {G0: 0.0, G1: -23.33, G2: 3.092, G3: 1.0, G4: 1.084, G5: 0.7543, G6: 0.0005, G7: -23.4}
  an early end on a third of the seeds: {G0: 0.0, G1: -26.87, G2: 3.728, G3: 1.0, G4: 1.042, G5: 0.5164, G6: 0.0005, G7: -26.91}
  hiss on a third of the seeds: {G0: 0.0, G1: -23.34, G2: 0.3007, G3: 1.0, G4: 1.112, G5: 1.714, G6: 0.0005, G7: -23.42}
