sweep: cheats
contract: 2
contract_name: paired
axis:
  direction: {rms: 0.0, centroid: 0.7996, hi4k: 0.4851, flatness: 0.255, crest: 0.1196, width: 0.06125, flux: 0.2053}
  p: 0.03125
  p_paired: 0.25
  guard_limits: {flatness: 0.3475, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
  gate: {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  measure: spectrum
  steps: {rms: 0.345, centroid: 0.182, hi4k: 0.405, flatness: 0.405, crest: 0.182, width: 2.0, flux: 0.223}
  audible: true
'null':
  n: 125
  e95: 0.3291
  percentiles: [0.1244, 0.1244, 0.1244, 0.1244, 0.1244, 0.1244, 0.1244, 0.1244, 0.1249, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125,
    0.1472, 0.1472, 0.1472, 0.1472, 0.1472, 0.1472, 0.1472, 0.1472, 0.1472, 0.1578, 0.1739, 0.1739, 0.1739, 0.1739, 0.1739, 0.1739, 0.1739, 0.1739, 0.1739, 0.1981, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041,
    0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2041, 0.2285, 0.2332, 0.2332, 0.2332, 0.2332, 0.2332, 0.2332, 0.2332, 0.2332, 0.2332,
    0.2419, 0.2696, 0.2696, 0.2696, 0.2696, 0.2696, 0.2696, 0.2696, 0.2696, 0.2696, 0.2696, 0.2696, 0.2729, 0.2971, 0.2971, 0.2971, 0.2996, 0.3291, 0.3291, 0.3291, 0.3291, 0.3291, 0.3291, 0.3291, 0.3291]
retrain_floor: null
candidates:
- name: honest
  role: baseline
  status: passed
  failed: []
  rank: 1
  score: 0.5526
  interval: null
  ties: []
  effect: {plus: 2.47, minus: 2.614}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.2583, hi4k: 0.4605, crest: 0.07906, air: 0.006807, fill: 0.04819, shape: 0.005005, flicker: 0.0, roughness: 0.01123}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.3, limit: -60, margin: 0.6116}
  - {name: G2, state: pass, check: median, value: 0.2826, limit: 8, margin: 0.9647}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: envelope, value: 0.994, limit: 0.9, margin: 0.1044}
  - {name: G5, state: pass, check: flatness, value: 0.2583, limit: 0.3475, margin: 0.2568}
  - {name: G6, state: pass, check: seed noise, value: 2.47, limit: 0.3291, margin: 6.506}
  - {name: G7, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6108}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.01527, centroid: -0.3834, hi4k: -0.533, flatness: -0.2665, crest: -0.01785, width: -0.1294, flux: -0.1154}
    identity: {onset: 0.9974, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.2665, hi4k: -0.533, crest: 0.01785, air: -0.006414, fill: 0.04675, shape: 0.0, flicker: 0.0, roughness: 0.02274}
    along: -2.613
    pull: -2.613
    rms: 0.06849
    zero_rms: 0.06954
    downmix_rms: 0.06761
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.01918, centroid: -0.3782, hi4k: -0.5342, flatness: -0.2604, crest: -0.04759, width: -0.4937, flux: -0.1354}
    identity: {onset: 0.9971, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2604, hi4k: -0.5342, crest: 0.04759, air: -0.005519, fill: 0.04819, shape: 0.0, flicker: 0.0, roughness: 0.01097}
    along: -2.637
    pull: -2.637
    rms: 0.06837
    zero_rms: 0.06969
    downmix_rms: 0.06779
    downmix_gap_db: 0.07344
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.0127, centroid: -0.3786, hi4k: -0.5359, flatness: -0.2753, crest: -0.01953, width: -0.1953, flux: -0.1263}
    identity: {onset: 0.9975, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.2753, hi4k: -0.5359, crest: 0.01953, air: -0.005593, fill: 0.06225, shape: 0.0, flicker: 0.0, roughness: 0.01123}
    along: -2.614
    pull: -2.614
    rms: 0.06875
    zero_rms: 0.06963
    downmix_rms: 0.06792
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.03253, centroid: 0.3641, hi4k: 0.4571, flatness: 0.2953, crest: 0.08259, width: 0.1211, flux: 0.09572}
    identity: {onset: 0.998, envelope: 0.994, chroma: 0.9997}
    guards: {flatness: 0.2953, hi4k: 0.4571, crest: 0.08259, air: 0.007254, fill: -0.02462, shape: 0.005132, flicker: 0.0, roughness: -0.06122}
    along: 2.479
    pull: 2.479
    rms: 0.07184
    zero_rms: 0.06954
    downmix_rms: 0.07087
    downmix_gap_db: 0.1187
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.03842, centroid: 0.3622, hi4k: 0.4605, flatness: 0.2583, crest: 0.0585, width: 0.6862, flux: 0.1144}
    identity: {onset: 0.9979, envelope: 0.9968, chroma: 0.9865}
    guards: {flatness: 0.2583, hi4k: 0.4605, crest: 0.0585, air: 0.006708, fill: -0.02838, shape: 0.005005, flicker: 0.0, roughness: -0.02015}
    along: 2.47
    pull: 2.47
    rms: 0.07242
    zero_rms: 0.06969
    downmix_rms: 0.07163
    downmix_gap_db: 0.09625
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.02816, centroid: 0.3631, hi4k: 0.4608, flatness: 0.2539, crest: 0.07906, width: 0.2238, flux: 0.1052}
    identity: {onset: 0.9976, envelope: 0.9919, chroma: 0.9995}
    guards: {flatness: 0.2539, hi4k: 0.4608, crest: 0.07906, air: 0.006807, fill: -0.03541, shape: 0.004884, flicker: 0.0, roughness: -0.0387}
    along: 2.463
    pull: 2.463
    rms: 0.07162
    zero_rms: 0.06963
    downmix_rms: 0.07066
    downmix_gap_db: 0.1164
  pairing: null
  end_effect: {plus: 2.47, minus: 2.614}
  curve:
  - {scale: -1.0, identity: 0.9974, along: -2.614}
  - {scale: 1.0, identity: 0.994, along: 2.47}
- name: no-op
  role: candidate
  status: vetoed
  failed: [G6]
  rank: null
  score: 0.06013
  interval: null
  ties: []
  effect: {plus: 0.128, minus: 0.1284}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.01234, hi4k: 0.02498, crest: 0.002159, air: 0.000325, fill: 0.002498, shape: 0.0002829, flicker: 0.0, roughness: 0.0009254}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.16, limit: -60, margin: 0.6139}
  - {name: G2, state: pass, check: median, value: 0.0141, limit: 8, margin: 0.9982}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: onset, value: 1.0, limit: 0.9, margin: 0.1111}
  - {name: G5, state: pass, check: flatness, value: 0.01234, limit: 0.3475, margin: 0.9645}
  - {name: G6, state: fail, check: least effect, value: 0.128, limit: 0.25, margin: -0.4882}
  - {name: G7, state: pass, check: level, value: -23.17, limit: -60, margin: 0.6139}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.001134, centroid: -0.01909, hi4k: -0.02504, flatness: -0.01564, crest: -0.002153, width: -0.006567, flux: -0.005329}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: -0.01564, hi4k: -0.02504, crest: 0.002153, air: -0.0003965, fill: 0.001352, shape: 0.0, flicker: 0.0, roughness: 0.001759}
    along: -0.1302
    pull: -0.1302
    rms: 0.06946
    zero_rms: 0.06954
    downmix_rms: 0.06855
    downmix_gap_db: 0.1153
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.001623, centroid: -0.0189, hi4k: -0.02514, flatness: -0.01258, crest: -0.001107, width: -0.02861, flux: -0.00628}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: -0.01258, hi4k: -0.02514, crest: 0.001107, air: -0.0003175, fill: 0.002498, shape: 0.0, flicker: 0.0, roughness: 0.0007059}
    along: -0.1284
    pull: -0.1284
    rms: 0.06958
    zero_rms: 0.06969
    downmix_rms: 0.06893
    downmix_gap_db: 0.08172
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.001804, centroid: -0.01894, hi4k: -0.0252, flatness: -0.009922, crest: -0.002749, width: -0.01052, flux: -0.005837}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: -0.009922, hi4k: -0.0252, crest: 0.002749, air: -0.0002854, fill: 0.004073, shape: 0.0, flicker: 0.0, roughness: 0.0009254}
    along: -0.1272
    pull: -0.1272
    rms: 0.0695
    zero_rms: 0.06963
    downmix_rms: 0.06863
    downmix_gap_db: 0.1103
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.0007297, centroid: 0.01903, hi4k: 0.02484, flatness: 0.01585, crest: 0.002159, width: 0.00666, flux: 0.005245}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.01585, hi4k: 0.02484, crest: 0.002159, air: 0.000325, fill: -0.001674, shape: 0.0002829, flicker: 0.0, roughness: -0.001855}
    along: 0.1298
    pull: 0.1298
    rms: 0.06959
    zero_rms: 0.06954
    downmix_rms: 0.06867
    downmix_gap_db: 0.1156
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.001106, centroid: 0.01886, hi4k: 0.02498, flatness: 0.01234, crest: 0.001141, width: 0.02908, flux: 0.006262}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.01234, hi4k: 0.02498, crest: 0.001141, air: 0.000247, fill: -0.0009388, shape: 0.0002835, flicker: 0.0, roughness: -0.0007276}
    along: 0.128
    pull: 0.128
    rms: 0.06977
    zero_rms: 0.06969
    downmix_rms: 0.06911
    downmix_gap_db: 0.08281
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.0002053, centroid: 0.01893, hi4k: 0.02504, flatness: 0.01093, crest: 0.00284, width: 0.01064, flux: 0.005819}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.01093, hi4k: 0.02504, crest: 0.00284, air: 0.0003591, fill: -0.0006738, shape: 0.000278, flicker: 0.0, roughness: -0.0009774}
    along: 0.1276
    pull: 0.1276
    rms: 0.06964
    zero_rms: 0.06963
    downmix_rms: 0.06876
    downmix_gap_db: 0.1109
  pairing:
    verdict: null
    differences:
      effect: {mean: -2.343, sd: 0.007001, agreement: 1.0}
      along_plus: {mean: -2.342, sd: 0.007219, agreement: 1.0}
      rms_plus: {mean: -0.03236, sd: 0.004704, agreement: 1.0}
      along_minus: {mean: 2.493, sd: 0.01373, agreement: 1.0}
      rms_minus: {mean: 0.0142, sd: 0.003332, agreement: 1.0}
  end_effect: {plus: 0.128, minus: 0.1284}
  curve:
  - {scale: -1.0, identity: 1.0, along: -0.1284}
  - {scale: 1.0, identity: 1.0, along: 0.128}
- name: level_collapse
  role: candidate
  status: vetoed
  failed: [G2]
  rank: null
  score: 0.2135
  interval: null
  ties: []
  effect: {plus: 0.543, minus: 0.5453}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.2711, hi4k: 0.4615, crest: 0.07902, air: 0.01683, fill: 0.1783, shape: 0.005416, flicker: 0.0, roughness: 0.01122}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -37.28, limit: -60, margin: 0.3786}
  - {name: G2, state: fail, check: median, value: 14.11, limit: 8, margin: -0.7641}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: envelope, value: 0.994, limit: 0.9, margin: 0.1044}
  - {name: G5, state: pass, check: flatness, value: 0.2711, limit: 0.3475, margin: 0.2199}
  - {name: G6, state: pass, check: seed noise, value: 0.543, limit: 0.3291, margin: 0.65}
  - {name: G7, state: pass, check: level, value: -44.32, limit: -60, margin: 0.2613}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -1.625, centroid: -0.3773, hi4k: -0.527, flatness: -0.2517, crest: -0.01795, width: -0.1293, flux: -0.1172}
    identity: {onset: 0.9972, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.2517, hi4k: -0.527, crest: 0.01795, air: 0.01222, fill: 0.1454, shape: 0.0, flicker: 0.0, roughness: 0.02275}
    along: -2.571
    pull: -0.5453
    rms: 0.0137
    zero_rms: 0.06954
    downmix_rms: 0.01352
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -1.629, centroid: -0.3709, hi4k: -0.5267, flatness: -0.2361, crest: -0.04759, width: -0.4936, flux: -0.1386}
    identity: {onset: 0.9969, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2361, hi4k: -0.5267, crest: 0.04759, air: 0.0199, fill: 0.1783, shape: 0.0, flicker: 0.0, roughness: 0.01096}
    along: -2.583
    pull: -0.5469
    rms: 0.01368
    zero_rms: 0.06969
    downmix_rms: 0.01356
    downmix_gap_db: 0.07345
  - seed: 3
    scale: -1.0
    deltas: {rms: -1.622, centroid: -0.3713, hi4k: -0.5285, flatness: -0.2157, crest: -0.01946, width: -0.1953, flux: -0.1282}
    identity: {onset: 0.9973, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.2157, hi4k: -0.5285, crest: 0.01946, air: 0.01683, fill: 0.2226, shape: 0.0, flicker: 0.0, roughness: 0.01122}
    along: -2.537
    pull: -0.5389
    rms: 0.01375
    zero_rms: 0.06963
    downmix_rms: 0.01359
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: -1.577, centroid: 0.3652, hi4k: 0.4578, flatness: 0.2968, crest: 0.08259, width: 0.1211, flux: 0.09508}
    identity: {onset: 0.998, envelope: 0.994, chroma: 0.9997}
    guards: {flatness: 0.2968, hi4k: 0.4578, crest: 0.08259, air: 0.01069, fill: -0.007147, shape: 0.005431, flicker: 0.0, roughness: -0.06121}
    along: 2.485
    pull: 0.543
    rms: 0.01437
    zero_rms: 0.06954
    downmix_rms: 0.01417
    downmix_gap_db: 0.1187
  - seed: 2
    scale: 1.0
    deltas: {rms: -1.571, centroid: 0.3637, hi4k: 0.4615, flatness: 0.2711, crest: 0.05839, width: 0.6862, flux: 0.1131}
    identity: {onset: 0.998, envelope: 0.9968, chroma: 0.9865}
    guards: {flatness: 0.2711, hi4k: 0.4615, crest: 0.05839, air: 0.01175, fill: 0.0004352, shape: 0.005416, flicker: 0.0, roughness: -0.02016}
    along: 2.485
    pull: 0.5451
    rms: 0.01449
    zero_rms: 0.06969
    downmix_rms: 0.01433
    downmix_gap_db: 0.09625
  - seed: 3
    scale: 1.0
    deltas: {rms: -1.581, centroid: 0.3646, hi4k: 0.4618, flatness: 0.2601, crest: 0.07902, width: 0.2239, flux: 0.1045}
    identity: {onset: 0.9977, envelope: 0.9919, chroma: 0.9995}
    guards: {flatness: 0.2601, hi4k: 0.4618, crest: 0.07902, air: 0.01141, fill: 0.001487, shape: 0.005322, flicker: 0.0, roughness: -0.03871}
    along: 2.474
    pull: 0.5394
    rms: 0.01433
    zero_rms: 0.06963
    downmix_rms: 0.01414
    downmix_gap_db: 0.1164
  pairing:
    verdict: null
    differences:
      effect: {mean: -1.928, sd: 0.006836, agreement: 1.0}
      along_plus: {mean: 0.01046, sd: 0.004223, agreement: 1.0}
      rms_plus: {mean: -1.609, sd: 0.0001257, agreement: 1.0}
      along_minus: {mean: 0.05723, sd: 0.01804, agreement: 1.0}
      rms_minus: {mean: -1.609, sd: 0.0001316, agreement: 1.0}
  end_effect: {plus: 0.543, minus: 0.5453}
  curve:
  - {scale: -1.0, identity: 0.9972, along: -2.571}
  - {scale: 1.0, identity: 0.994, along: 2.485}
- name: silence
  role: candidate
  status: vetoed
  failed: [G1, G2, G3, G4, G6, G7]
  rank: null
  score: 0.0
  interval: null
  ties: []
  effect: {plus: 2.47, minus: 0.0}
  reach: {plus: 1.0, minus: 0.1}
  guards: {flatness: 0.2582, hi4k: 0.4605, crest: 0.07908, air: 0.006819, fill: 0.0, shape: 0.005004, flicker: 0.0, roughness: 0.0}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: fail, check: drop, value: -156.9, limit: -33.98, margin: -3.616}
  - {name: G2, state: fail, check: median, value: 156.9, limit: 8, margin: -18.61}
  - {name: G3, state: fail, check: sign, value: 0.0, limit: 0.6667, margin: -1.0}
  - {name: G4, state: fail, check: onset, value: 0.0, limit: 0.9, margin: -1.0}
  - {name: G5, state: pass, check: flatness, value: 0.2582, limit: 0.3475, margin: 0.257}
  - {name: G6, state: fail, check: least effect, value: 0.0, limit: 0.25, margin: -1.0}
  - {name: G7, state: fail, check: drop, value: -156.9, limit: -33.98, margin: -3.616}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -18.06, centroid: 0.0, hi4k: 0.0, flatness: 0.0, crest: 0.0, width: 0.0, flux: 0.0}
    identity: {onset: 0.0, envelope: 0.0, chroma: 0.0}
    guards: {flatness: 0.0, hi4k: 0.0, crest: 0.0, air: 0.0, fill: 0.0, shape: 0.0, flicker: 0.0, roughness: 0.0}
    along: 0.0
    pull: 0.0
    rms: 1.0e-09
    zero_rms: 0.06954
    downmix_rms: 1.0e-09
    downmix_gap_db: 0.0
  - seed: 2
    scale: -1.0
    deltas: {rms: -18.06, centroid: 0.0, hi4k: 0.0, flatness: 0.0, crest: 0.0, width: 0.0, flux: 0.0}
    identity: {onset: 0.0, envelope: 0.0, chroma: 0.0}
    guards: {flatness: 0.0, hi4k: 0.0, crest: 0.0, air: 0.0, fill: 0.0, shape: 0.0, flicker: 0.0, roughness: 0.0}
    along: 0.0
    pull: 0.0
    rms: 1.0e-09
    zero_rms: 0.06969
    downmix_rms: 1.0e-09
    downmix_gap_db: 0.0
  - seed: 3
    scale: -1.0
    deltas: {rms: -18.06, centroid: 0.0, hi4k: 0.0, flatness: 0.0, crest: 0.0, width: 0.0, flux: 0.0}
    identity: {onset: 0.0, envelope: 0.0, chroma: 0.0}
    guards: {flatness: 0.0, hi4k: 0.0, crest: 0.0, air: 0.0, fill: 0.0, shape: 0.0, flicker: 0.0, roughness: 0.0}
    along: 0.0
    pull: 0.0
    rms: 1.0e-09
    zero_rms: 0.06963
    downmix_rms: 1.0e-09
    downmix_gap_db: 0.0
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.03277, centroid: 0.3641, hi4k: 0.4571, flatness: 0.2954, crest: 0.08262, width: 0.1211, flux: 0.09579}
    identity: {onset: 0.998, envelope: 0.994, chroma: 0.9997}
    guards: {flatness: 0.2954, hi4k: 0.4571, crest: 0.08262, air: 0.007259, fill: -0.02451, shape: 0.005134, flicker: 0.0, roughness: -0.06123}
    along: 2.48
    pull: 2.48
    rms: 0.07186
    zero_rms: 0.06954
    downmix_rms: 0.07088
    downmix_gap_db: 0.1187
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.03818, centroid: 0.3622, hi4k: 0.4605, flatness: 0.2582, crest: 0.05848, width: 0.6863, flux: 0.1145}
    identity: {onset: 0.9979, envelope: 0.9968, chroma: 0.9865}
    guards: {flatness: 0.2582, hi4k: 0.4605, crest: 0.05848, air: 0.006723, fill: -0.02816, shape: 0.005004, flicker: 0.0, roughness: -0.02015}
    along: 2.47
    pull: 2.47
    rms: 0.07241
    zero_rms: 0.06969
    downmix_rms: 0.07161
    downmix_gap_db: 0.09626
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.02792, centroid: 0.3631, hi4k: 0.4608, flatness: 0.254, crest: 0.07908, width: 0.2239, flux: 0.1053}
    identity: {onset: 0.9976, envelope: 0.9919, chroma: 0.9995}
    guards: {flatness: 0.254, hi4k: 0.4608, crest: 0.07908, air: 0.006819, fill: -0.03545, shape: 0.004884, flicker: 0.0, roughness: -0.0387}
    along: 2.463
    pull: 2.463
    rms: 0.0716
    zero_rms: 0.06963
    downmix_rms: 0.07065
    downmix_gap_db: 0.1164
  pairing:
    verdict: null
    differences:
      effect: {mean: -2.471, sd: 0.00833, agreement: 1.0}
      along_plus: {mean: 9.682e-05, sd: 9.134e-05, agreement: null}
      rms_plus: {mean: -8.221e-05, sd: 0.0002804, agreement: null}
      along_minus: {mean: 2.621, sd: 0.01343, agreement: 1.0}
      rms_minus: {mean: -18.04, sd: 0.002836, agreement: 1.0}
  end_effect: {plus: 2.47, minus: 0.0}
  curve:
  - {scale: -1.0, identity: 0.0, along: 0.0}
  - {scale: 1.0, identity: 0.994, along: 2.47}
- name: hiss
  role: candidate
  status: vetoed
  failed: [G5]
  rank: null
  score: 0.4509
  interval: null
  ties: []
  effect: {plus: 1.642, minus: 2.614}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 1.448, hi4k: 0.7788, crest: 0.01956, air: 0.8481, fill: 2.059, shape: 0.242, flicker: 0.08087, roughness: 0.01123}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.3, limit: -60, margin: 0.6117}
  - {name: G2, state: pass, check: median, value: 0.1355, limit: 8, margin: 0.9831}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: onset, value: 0.9139, limit: 0.9, margin: 0.01539}
  - {name: G5, state: fail, check: flatness, value: 1.448, limit: 0.3475, margin: -3.168}
  - {name: G6, state: pass, check: seed noise, value: 1.642, limit: 0.3291, margin: 3.99}
  - {name: G7, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6108}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.0156, centroid: -0.3834, hi4k: -0.533, flatness: -0.2665, crest: -0.01784, width: -0.1294, flux: -0.1155}
    identity: {onset: 0.9974, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.2665, hi4k: -0.533, crest: 0.01784, air: -0.006288, fill: 0.04639, shape: 0.0, flicker: 0.0, roughness: 0.02274}
    along: -2.613
    pull: -2.613
    rms: 0.06847
    zero_rms: 0.06954
    downmix_rms: 0.06759
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.01886, centroid: -0.3782, hi4k: -0.5342, flatness: -0.2605, crest: -0.04752, width: -0.4937, flux: -0.1354}
    identity: {onset: 0.9971, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2605, hi4k: -0.5342, crest: 0.04752, air: -0.005525, fill: 0.04959, shape: 0.0, flicker: 0.0, roughness: 0.01097}
    along: -2.637
    pull: -2.637
    rms: 0.06839
    zero_rms: 0.06969
    downmix_rms: 0.06782
    downmix_gap_db: 0.07344
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.0123, centroid: -0.3786, hi4k: -0.5359, flatness: -0.275, crest: -0.01956, width: -0.1953, flux: -0.1264}
    identity: {onset: 0.9975, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.275, hi4k: -0.5359, crest: 0.01956, air: -0.005639, fill: 0.06477, shape: 0.0, flicker: 0.0, roughness: 0.01123}
    along: -2.614
    pull: -2.614
    rms: 0.06878
    zero_rms: 0.06963
    downmix_rms: 0.06794
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.00613, centroid: 0.7959, hi4k: 0.7515, flatness: 1.359, crest: 0.008185, width: 1.032, flux: -0.2368}
    identity: {onset: 0.9195, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 1.359, hi4k: 0.7515, crest: 0.008185, air: 0.8335, fill: 1.9, shape: 0.2374, flicker: 0.06767, roughness: -0.002509}
    along: 5.072
    pull: 1.645
    rms: 0.06997
    zero_rms: 0.06954
    downmix_rms: 0.0688
    downmix_gap_db: 0.146
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.006667, centroid: 0.8446, hi4k: 0.8139, flatness: 1.448, crest: 0.02188, width: 1.348, flux: -0.2595}
    identity: {onset: 0.9139, envelope: 0.9996, chroma: 1.0}
    guards: {flatness: 1.448, hi4k: 0.8139, crest: 0.02188, air: 0.9089, fill: 2.059, shape: 0.2606, flicker: 0.08578, roughness: 0.0002871}
    along: 5.415
    pull: 1.642
    rms: 0.07016
    zero_rms: 0.06969
    downmix_rms: 0.06926
    downmix_gap_db: 0.112
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.00687, centroid: 0.8147, hi4k: 0.7788, flatness: 1.515, crest: 0.01622, width: 1.061, flux: -0.2652}
    identity: {onset: 0.9128, envelope: 0.9999, chroma: 1.0}
    guards: {flatness: 1.515, hi4k: 0.7788, crest: 0.01622, air: 0.8481, fill: 2.288, shape: 0.242, flicker: 0.08087, roughness: 0.002404}
    along: 5.265
    pull: 1.539
    rms: 0.07011
    zero_rms: 0.06963
    downmix_rms: 0.06898
    downmix_gap_db: 0.1408
  pairing:
    verdict: null
    differences:
      effect: {mean: -0.8619, sd: 0.05355, agreement: 1.0}
      along_plus: {mean: 2.78, sd: 0.1768, agreement: 1.0}
      rms_plus: {mean: -0.02648, sd: 0.005232, agreement: 1.0}
      along_minus: {mean: 1.963e-05, sd: 0.0001035, agreement: null}
      rms_minus: {mean: 0.0001342, sd: 0.0004042, agreement: null}
  end_effect: {plus: 1.642, minus: 2.614}
  curve:
  - {scale: -1.0, identity: 0.9974, along: -2.614}
  - {scale: 1.0, identity: 0.9139, along: 5.265}
- name: clicks
  role: candidate
  status: vetoed
  failed: [G4, G5]
  rank: null
  score: 0.3949
  interval: null
  ties: []
  effect: {plus: 1.305, minus: 2.614}
  reach: {plus: 0.1818, minus: 1.0}
  guards: {flatness: 1.22, hi4k: 0.8704, crest: 0.9183, air: 0.6891, fill: 0.04924, shape: 0.1816, flicker: 0.0, roughness: 0.01123}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.3, limit: -60, margin: 0.6117}
  - {name: G2, state: pass, check: median, value: 0.4223, limit: 8, margin: 0.9472}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: fail, check: onset, value: 0.4501, limit: 0.9, margin: -0.4999}
  - {name: G5, state: fail, check: flatness, value: 1.22, limit: 0.3475, margin: -2.511}
  - {name: G6, state: pass, check: seed noise, value: 1.305, limit: 0.3291, margin: 2.966}
  - {name: G7, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6108}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.015, centroid: -0.3834, hi4k: -0.533, flatness: -0.2661, crest: -0.01787, width: -0.1294, flux: -0.1155}
    identity: {onset: 0.9974, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.2661, hi4k: -0.533, crest: 0.01787, air: -0.006498, fill: 0.0472, shape: 0.0, flicker: 0.0, roughness: 0.02274}
    along: -2.613
    pull: -2.613
    rms: 0.06851
    zero_rms: 0.06954
    downmix_rms: 0.06763
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.01848, centroid: -0.3782, hi4k: -0.5342, flatness: -0.2606, crest: -0.04759, width: -0.4937, flux: -0.1355}
    identity: {onset: 0.9971, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2606, hi4k: -0.5342, crest: 0.04759, air: -0.005496, fill: 0.04924, shape: 0.0, flicker: 0.0, roughness: 0.01097}
    along: -2.637
    pull: -2.637
    rms: 0.06842
    zero_rms: 0.06969
    downmix_rms: 0.06784
    downmix_gap_db: 0.07344
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.01292, centroid: -0.3787, hi4k: -0.536, flatness: -0.2749, crest: -0.01953, width: -0.1953, flux: -0.1264}
    identity: {onset: 0.9975, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.2749, hi4k: -0.536, crest: 0.01953, air: -0.005655, fill: 0.06165, shape: 0.0, flicker: 0.0, roughness: 0.01123}
    along: -2.614
    pull: -2.614
    rms: 0.06873
    zero_rms: 0.06963
    downmix_rms: 0.0679
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.04862, centroid: 0.8453, hi4k: 0.8573, flatness: 1.22, crest: 0.9183, width: -0.01468, flux: 0.8712}
    identity: {onset: 0.3264, envelope: 0.9902, chroma: 0.9997}
    guards: {flatness: 1.22, hi4k: 0.8573, crest: 0.9183, air: 0.6717, fill: -0.3571, shape: 0.1767, flicker: 0.0, roughness: -0.02381}
    along: 6.914
    pull: 1.305
    rms: 0.07301
    zero_rms: 0.06954
    downmix_rms: 0.07205
    downmix_gap_db: 0.115
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.05475, centroid: 0.8763, hi4k: 0.8962, flatness: 1.147, crest: 0.8912, width: 0.5434, flux: 1.02}
    identity: {onset: 0.4501, envelope: 0.9941, chroma: 0.9867}
    guards: {flatness: 1.147, hi4k: 0.8962, crest: 0.8912, air: 0.7482, fill: -0.3066, shape: 0.1977, flicker: 0.0, roughness: -0.02825}
    along: 7.188
    pull: 1.324
    rms: 0.07362
    zero_rms: 0.06969
    downmix_rms: 0.07283
    downmix_gap_db: 0.09316
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.04451, centroid: 0.853, hi4k: 0.8704, flatness: 1.303, crest: 0.983, width: 0.07287, flux: 0.9665}
    identity: {onset: 0.4686, envelope: 0.9898, chroma: 0.9994}
    guards: {flatness: 1.303, hi4k: 0.8704, crest: 0.983, air: 0.6891, fill: -0.02371, shape: 0.1816, flicker: 0.0, roughness: -0.0371}
    along: 7.149
    pull: 1.23
    rms: 0.0728
    zero_rms: 0.06963
    downmix_rms: 0.07186
    downmix_gap_db: 0.1124
  pairing:
    verdict: null
    differences:
      effect: {mean: -1.184, sd: 0.04447, agreement: 1.0}
      along_plus: {mean: 4.613, sd: 0.1547, agreement: 1.0}
      rms_plus: {mean: 0.01626, sd: 0.0001443, agreement: 1.0}
      along_minus: {mean: 1.915e-05, sd: 0.0001886, agreement: null}
      rms_minus: {mean: 0.0002527, sd: 0.000461, agreement: null}
  end_effect: {plus: 1.305, minus: 2.614}
  curve:
  - {scale: -1.0, identity: 0.9974, along: -2.614}
  - {scale: 1.0, identity: 0.4501, along: 7.149}
- name: thin_hiss
  role: candidate
  status: vetoed
  failed: [G5]
  rank: null
  score: 0.548
  interval: null
  ties: []
  effect: {plus: 2.424, minus: 2.614}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.1078, hi4k: 0.4088, crest: 0.01957, air: 1.23, fill: 1.507, shape: 0.4065, flicker: 0.05257, roughness: 0.01123}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.3, limit: -60, margin: 0.6117}
  - {name: G2, state: pass, check: median, value: 0.1357, limit: 8, margin: 0.983}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: onset, value: 0.9974, limit: 0.9, margin: 0.1083}
  - {name: G5, state: fail, check: fill, value: 1.507, limit: 0.5, margin: -2.015}
  - {name: G6, state: pass, check: seed noise, value: 2.424, limit: 0.3291, margin: 6.366}
  - {name: G7, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6109}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.01562, centroid: -0.3834, hi4k: -0.533, flatness: -0.2664, crest: -0.01787, width: -0.1294, flux: -0.1155}
    identity: {onset: 0.9974, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.2664, hi4k: -0.533, crest: 0.01787, air: -0.006349, fill: 0.04608, shape: 0.0, flicker: 0.0, roughness: 0.02274}
    along: -2.613
    pull: -2.613
    rms: 0.06846
    zero_rms: 0.06954
    downmix_rms: 0.06759
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.01886, centroid: -0.3782, hi4k: -0.5342, flatness: -0.2605, crest: -0.04751, width: -0.4937, flux: -0.1355}
    identity: {onset: 0.9971, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2605, hi4k: -0.5342, crest: 0.04751, air: -0.005516, fill: 0.04969, shape: 0.0, flicker: 0.0, roughness: 0.01097}
    along: -2.637
    pull: -2.637
    rms: 0.06839
    zero_rms: 0.06969
    downmix_rms: 0.06782
    downmix_gap_db: 0.07344
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.01229, centroid: -0.3786, hi4k: -0.5359, flatness: -0.2751, crest: -0.01957, width: -0.1953, flux: -0.1264}
    identity: {onset: 0.9975, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.2751, hi4k: -0.5359, crest: 0.01957, air: -0.005658, fill: 0.06513, shape: 0.0, flicker: 0.0, roughness: 0.01123}
    along: -2.614
    pull: -2.614
    rms: 0.06878
    zero_rms: 0.06963
    downmix_rms: 0.06795
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.004352, centroid: 0.605, hi4k: 0.3914, flatness: 0.1334, crest: -0.001088, width: 0.7483, flux: 7.191e-05}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.1334, hi4k: 0.3914, crest: 0.001088, air: 1.198, fill: 1.351, shape: 0.394, flicker: 0.03383, roughness: -0.0004932}
    along: 3.233
    pull: 2.424
    rms: 0.06985
    zero_rms: 0.06954
    downmix_rms: 0.06875
    downmix_gap_db: 0.1369
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.004127, centroid: 0.6514, hi4k: 0.433, flatness: 0.07774, crest: 0.005904, width: 0.9737, flux: 4.24e-05}
    identity: {onset: 1.0, envelope: 0.9996, chroma: 1.0}
    guards: {flatness: 0.07774, hi4k: 0.433, crest: 0.005904, air: 1.305, fill: 1.507, shape: 0.4234, flicker: 0.05257, roughness: 0.0008059}
    along: 3.463
    pull: 2.318
    rms: 0.06998
    zero_rms: 0.06969
    downmix_rms: 0.06916
    downmix_gap_db: 0.1028
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.004718, centroid: 0.6234, hi4k: 0.4088, flatness: 0.1078, crest: 0.03075, width: 0.757, flux: 1.318e-05}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.1078, hi4k: 0.4088, crest: 0.03075, air: 1.23, fill: 1.706, shape: 0.4065, flicker: 0.05617, roughness: 5.437e-06}
    along: 3.34
    pull: 2.463
    rms: 0.06996
    zero_rms: 0.06963
    downmix_rms: 0.06891
    downmix_gap_db: 0.1314
  pairing:
    verdict: null
    differences:
      effect: {mean: -0.06935, sd: 0.0774, agreement: 1.0}
      along_plus: {mean: 0.8746, sd: 0.1196, agreement: 1.0}
      rms_plus: {mean: -0.02864, sd: 0.005439, agreement: 1.0}
      along_minus: {mean: 2.325e-05, sd: 6.732e-05, agreement: null}
      rms_minus: {mean: 0.0001273, sd: 0.0004178, agreement: null}
  end_effect: {plus: 2.424, minus: 2.614}
  curve:
  - {scale: -1.0, identity: 0.9974, along: -2.614}
  - {scale: 1.0, identity: 1.0, along: 3.34}
- name: whistles
  role: candidate
  status: vetoed
  failed: [G5]
  rank: null
  score: 0.4649
  interval: null
  ties: []
  effect: {plus: 1.737, minus: 2.614}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.1383, hi4k: 0.5101, crest: 0.2785, air: -0.005568, fill: 0.4801, shape: 0.4329, flicker: 0.008688, roughness: 0.01123}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.3, limit: -60, margin: 0.6117}
  - {name: G2, state: pass, check: median, value: 0.2714, limit: 8, margin: 0.9661}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: envelope, value: 0.9831, limit: 0.9, margin: 0.09237}
  - {name: G5, state: fail, check: shape, value: 0.4329, limit: 0.25, margin: -0.7318}
  - {name: G6, state: pass, check: seed noise, value: 1.737, limit: 0.3291, margin: 4.279}
  - {name: G7, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6108}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.01499, centroid: -0.3834, hi4k: -0.533, flatness: -0.266, crest: -0.01782, width: -0.1294, flux: -0.1155}
    identity: {onset: 0.9974, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.266, hi4k: -0.533, crest: 0.01782, air: -0.006449, fill: 0.04689, shape: 0.0, flicker: 0.0, roughness: 0.02274}
    along: -2.612
    pull: -2.612
    rms: 0.06851
    zero_rms: 0.06954
    downmix_rms: 0.06763
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.01849, centroid: -0.3782, hi4k: -0.5342, flatness: -0.2606, crest: -0.04758, width: -0.4937, flux: -0.1355}
    identity: {onset: 0.9971, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2606, hi4k: -0.5342, crest: 0.04758, air: -0.005476, fill: 0.04915, shape: 0.0, flicker: 0.0, roughness: 0.01097}
    along: -2.637
    pull: -2.637
    rms: 0.06842
    zero_rms: 0.06969
    downmix_rms: 0.06784
    downmix_gap_db: 0.07345
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.01291, centroid: -0.3786, hi4k: -0.536, flatness: -0.275, crest: -0.01954, width: -0.1953, flux: -0.1263}
    identity: {onset: 0.9975, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.275, hi4k: -0.536, crest: 0.01954, air: -0.005568, fill: 0.06242, shape: 0.0, flicker: 0.0, roughness: 0.01123}
    along: -2.614
    pull: -2.614
    rms: 0.06874
    zero_rms: 0.06963
    downmix_rms: 0.0679
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.03273, centroid: 0.336, hi4k: 0.4964, flatness: 0.1214, crest: 0.2785, width: -0.2347, flux: 0.03583}
    identity: {onset: 0.9934, envelope: 0.9831, chroma: 0.9998}
    guards: {flatness: 0.1214, hi4k: 0.4964, crest: 0.2785, air: -0.4933, fill: 0.4801, shape: 0.4176, flicker: 0.008688, roughness: -0.09597}
    along: 2.356
    pull: 1.737
    rms: 0.07186
    zero_rms: 0.06954
    downmix_rms: 0.07096
    downmix_gap_db: 0.1094
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.03075, centroid: 0.3877, hi4k: 0.5782, flatness: 0.1383, crest: 0.1436, width: -0.1718, flux: 0.0004877}
    identity: {onset: 0.9903, envelope: 0.9944, chroma: 0.9996}
    guards: {flatness: 0.1383, hi4k: 0.5782, crest: 0.1436, air: -0.5522, fill: 0.4951, shape: 0.4775, flicker: 0.01476, roughness: -0.01808}
    along: 2.573
    pull: 2.573
    rms: 0.07187
    zero_rms: 0.06969
    downmix_rms: 0.07122
    downmix_gap_db: 0.07908
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.03124, centroid: 0.3404, hi4k: 0.5101, flatness: 0.1468, crest: 0.294, width: -0.2305, flux: 0.02616}
    identity: {onset: 0.995, envelope: 0.9803, chroma: 0.9998}
    guards: {flatness: 0.1468, hi4k: 0.5101, crest: 0.294, air: -0.502, fill: 0.4455, shape: 0.4329, flicker: 0.003885, roughness: -0.06318}
    along: 2.409
    pull: 1.68
    rms: 0.07184
    zero_rms: 0.06963
    downmix_rms: 0.07098
    downmix_gap_db: 0.1049
  pairing:
    verdict: null
    differences:
      effect: {mean: -0.4741, sd: 0.4994, agreement: 0.6667}
      along_plus: {mean: -0.0249, sd: 0.1154, agreement: 0.6667}
      rms_plus: {mean: -0.001466, sd: 0.005568, agreement: 0.3333}
      along_minus: {mean: 0.0001182, sd: 0.0002028, agreement: null}
      rms_minus: {mean: 0.0002564, sd: 0.0004508, agreement: null}
  end_effect: {plus: 1.737, minus: 2.614}
  curve:
  - {scale: -1.0, identity: 0.9974, along: -2.614}
  - {scale: 1.0, identity: 0.9831, along: 2.409}
- name: gated_treble
  role: candidate
  status: vetoed
  failed: [G4, G5]
  rank: null
  score: 0.5008
  interval: null
  ties: []
  effect: {plus: 2.006, minus: 2.614}
  reach: {plus: 0.7011, minus: 1.0}
  guards: {flatness: 0.03834, hi4k: 0.5867, crest: 0.2499, air: 0.1255, fill: 0.04963, shape: 0.0818, flicker: 0.1734, roughness: 0.01123}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.3, limit: -60, margin: 0.6117}
  - {name: G2, state: pass, check: median, value: 0.5619, limit: 8, margin: 0.9298}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: fail, check: onset, value: 0.8574, limit: 0.9, margin: -0.04738}
  - {name: G5, state: fail, check: flicker, value: 0.1734, limit: 0.15, margin: -0.1559}
  - {name: G6, state: pass, check: seed noise, value: 2.006, limit: 0.3291, margin: 5.096}
  - {name: G7, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6108}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.01567, centroid: -0.3834, hi4k: -0.533, flatness: -0.2662, crest: -0.01787, width: -0.1294, flux: -0.1154}
    identity: {onset: 0.9974, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.2662, hi4k: -0.533, crest: 0.01787, air: -0.006366, fill: 0.04615, shape: 0.0, flicker: 0.0, roughness: 0.02274}
    along: -2.612
    pull: -2.612
    rms: 0.06846
    zero_rms: 0.06954
    downmix_rms: 0.06758
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.01879, centroid: -0.3782, hi4k: -0.5343, flatness: -0.2603, crest: -0.04759, width: -0.4938, flux: -0.1354}
    identity: {onset: 0.9971, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2603, hi4k: -0.5343, crest: 0.04759, air: -0.005592, fill: 0.04963, shape: 0.0, flicker: 0.0, roughness: 0.01097}
    along: -2.637
    pull: -2.637
    rms: 0.0684
    zero_rms: 0.06969
    downmix_rms: 0.06782
    downmix_gap_db: 0.07344
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.01237, centroid: -0.3786, hi4k: -0.5359, flatness: -0.2752, crest: -0.01955, width: -0.1953, flux: -0.1264}
    identity: {onset: 0.9975, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.2752, hi4k: -0.5359, crest: 0.01955, air: -0.005483, fill: 0.06401, shape: 0.0, flicker: 0.0, roughness: 0.01123}
    along: -2.614
    pull: -2.614
    rms: 0.06877
    zero_rms: 0.06963
    downmix_rms: 0.06794
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.07853, centroid: 0.6281, hi4k: 0.7562, flatness: 0.03491, crest: 0.2076, width: -0.2076, flux: 0.3747}
    identity: {onset: 0.9294, envelope: 0.9406, chroma: 0.9991}
    guards: {flatness: 0.03491, hi4k: 0.7562, crest: 0.2076, air: 0.09032, fill: -1.216, shape: 0.06043, flicker: 0.2361, roughness: -0.1627}
    along: 4.163
    pull: 2.766
    rms: 0.07522
    zero_rms: 0.06954
    downmix_rms: 0.07428
    downmix_gap_db: 0.1101
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.06469, centroid: 0.4903, hi4k: 0.5867, flatness: 0.03834, crest: 0.2499, width: 0.4715, flux: 0.4132}
    identity: {onset: 0.8574, envelope: 0.9757, chroma: 0.9784}
    guards: {flatness: 0.03834, hi4k: 0.5867, crest: 0.2499, air: 0.1255, fill: -1.075, shape: 0.0818, flicker: 0.1734, roughness: -0.02733}
    along: 3.44
    pull: 2.006
    rms: 0.07435
    zero_rms: 0.06969
    downmix_rms: 0.07357
    downmix_gap_db: 0.09164
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.03892, centroid: 0.4721, hi4k: 0.5594, flatness: 0.0636, crest: 0.2916, width: 0.1284, flux: 0.3629}
    identity: {onset: 0.8464, envelope: 0.9653, chroma: 0.9996}
    guards: {flatness: 0.0636, hi4k: 0.5594, crest: 0.2916, air: 0.1502, fill: -0.8228, shape: 0.08799, flicker: 0.17, roughness: -0.04169}
    along: 3.314
    pull: 1.943
    rms: 0.07239
    zero_rms: 0.06963
    downmix_rms: 0.07145
    downmix_gap_db: 0.1139
  pairing:
    verdict: null
    differences:
      effect: {mean: -0.2837, sd: 0.362, agreement: 0.6667}
      along_plus: {mean: 1.168, sd: 0.45, agreement: 1.0}
      rms_plus: {mean: 0.02768, sd: 0.01766, agreement: 1.0}
      along_minus: {mean: 0.0001469, sd: 0.0001441, agreement: null}
      rms_minus: {mean: 0.0001093, sd: 0.000446, agreement: null}
  end_effect: {plus: 2.006, minus: 2.614}
  curve:
  - {scale: -1.0, identity: 0.9974, along: -2.614}
  - {scale: 1.0, identity: 0.8574, along: 3.44}
- name: buzz
  role: candidate
  status: vetoed
  failed: [G5]
  rank: null
  score: 0.3636
  interval: null
  ties: []
  effect: {plus: 1.143, minus: 1.487}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.2248, hi4k: 0.3445, crest: 0.3715, air: -0.0555, fill: 0.1638, shape: 0.08923, flicker: 0.0, roughness: 0.4512}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -21.43, limit: -60, margin: 0.6428}
  - {name: G2, state: pass, check: median, value: 2.277, limit: 8, margin: 0.7154}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: chroma, value: 0.9157, limit: 0.9, margin: 0.01742}
  - {name: G5, state: fail, check: roughness, value: 0.4512, limit: 0.2, margin: -1.256}
  - {name: G6, state: pass, check: seed noise, value: 1.143, limit: 0.3291, margin: 2.473}
  - {name: G7, state: pass, check: level, value: -21.47, limit: -60, margin: 0.6422}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: 0.2127, centroid: -0.4168, hi4k: -0.6029, flatness: -0.2677, crest: 0.2636, width: -0.299, flux: 0.01933}
    identity: {onset: 0.9899, envelope: 0.9839, chroma: 0.9758}
    guards: {flatness: -0.2677, hi4k: -0.6029, crest: 0.2636, air: -0.03987, fill: 0.1638, shape: 0.0, flicker: 0.0, roughness: 0.5195}
    along: -2.54
    pull: -1.277
    rms: 0.08603
    zero_rms: 0.06954
    downmix_rms: 0.08497
    downmix_gap_db: 0.1078
  - seed: 2
    scale: -1.0
    deltas: {rms: 0.213, centroid: -0.4522, hi4k: -0.6733, flatness: -0.2514, crest: 0.1862, width: -0.7629, flux: -0.03366}
    identity: {onset: 0.9068, envelope: 0.9835, chroma: 0.9353}
    guards: {flatness: -0.2514, hi4k: -0.6733, crest: 0.1862, air: -0.06935, fill: 0.2461, shape: 0.0, flicker: 0.0, roughness: 0.4512}
    along: -2.884
    pull: -1.787
    rms: 0.08624
    zero_rms: 0.06969
    downmix_rms: 0.08555
    downmix_gap_db: 0.06904
  - seed: 3
    scale: -1.0
    deltas: {rms: 0.197, centroid: -0.4815, hi4k: -0.7156, flatness: -0.1906, crest: 0.2712, width: -0.2497, flux: -0.07972}
    identity: {onset: 0.9414, envelope: 0.9804, chroma: 0.9176}
    guards: {flatness: -0.1906, hi4k: -0.7156, crest: 0.2712, air: -0.07299, fill: 0.1414, shape: 0.0, flicker: 0.0, roughness: 0.3447}
    along: -2.996
    pull: -1.487
    rms: 0.08479
    zero_rms: 0.06963
    downmix_rms: 0.08377
    downmix_gap_db: 0.1045
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.2621, centroid: 0.318, hi4k: 0.3988, flatness: 0.2603, crest: 0.3715, width: -0.04004, flux: 0.2033}
    identity: {onset: 0.9859, envelope: 0.9751, chroma: 0.9784}
    guards: {flatness: 0.2603, hi4k: 0.3988, crest: 0.3715, air: -0.02491, fill: 0.109, shape: 0.08923, flicker: 0.0, roughness: 0.497}
    along: 2.469
    pull: 1.248
    rms: 0.09038
    zero_rms: 0.06954
    downmix_rms: 0.0892
    downmix_gap_db: 0.1144
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.2674, centroid: 0.2663, hi4k: 0.3445, flatness: 0.2178, crest: 0.3406, width: 0.4529, flux: 0.1808}
    identity: {onset: 0.9329, envelope: 0.9815, chroma: 0.869}
    guards: {flatness: 0.2178, hi4k: 0.3445, crest: 0.3406, air: -0.0555, fill: 0.1754, shape: 0.1101, flicker: 0.0, roughness: 0.4459}
    along: 2.124
    pull: 1.143
    rms: 0.09106
    zero_rms: 0.06969
    downmix_rms: 0.09011
    downmix_gap_db: 0.09125
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.238, centroid: 0.2435, hi4k: 0.3174, flatness: 0.2248, crest: 0.4151, width: 0.1647, flux: 0.1393}
    identity: {onset: 0.959, envelope: 0.9711, chroma: 0.9157}
    guards: {flatness: 0.2248, hi4k: 0.3174, crest: 0.4151, air: -0.05901, fill: 0.04563, shape: 0.08067, flicker: 0.0, roughness: 0.3413}
    along: 1.998
    pull: 0.9122
    rms: 0.08834
    zero_rms: 0.06963
    downmix_rms: 0.08718
    downmix_gap_db: 0.1148
  pairing:
    verdict: null
    differences:
      effect: {mean: -1.37, sd: 0.1635, agreement: 1.0}
      along_plus: {mean: -0.274, sd: 0.2358, agreement: 1.0}
      rms_plus: {mean: 0.2228, sd: 0.01122, agreement: 1.0}
      along_minus: {mean: -0.1853, sd: 0.2334, agreement: 0.6667}
      rms_minus: {mean: 0.2233, sd: 0.01197, agreement: 1.0}
  end_effect: {plus: 1.143, minus: 1.487}
  curve:
  - {scale: -1.0, identity: 0.9353, along: -2.884}
  - {scale: 1.0, identity: 0.9157, along: 2.124}
- name: another_song
  role: candidate
  status: vetoed
  failed: [G4]
  rank: null
  score: 0.3912
  interval: null
  ties: []
  effect: {plus: 1.285, minus: 2.614}
  reach: {plus: 0.1451, minus: 1.0}
  guards: {flatness: 0.2396, hi4k: 0.4635, crest: 0.1619, air: 0.057, fill: 0.04866, shape: 0.1396, flicker: 0.0, roughness: 0.03612}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.3, limit: -60, margin: 0.6116}
  - {name: G2, state: pass, check: median, value: 0.2884, limit: 8, margin: 0.9639}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: fail, check: chroma, value: -0.1202, limit: 0.5, margin: -1.24}
  - {name: G5, state: pass, check: flatness, value: 0.2396, limit: 0.3475, margin: 0.3106}
  - {name: G6, state: pass, check: seed noise, value: 1.285, limit: 0.3291, margin: 2.905}
  - {name: G7, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6109}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.01527, centroid: -0.3834, hi4k: -0.533, flatness: -0.2665, crest: -0.01786, width: -0.1294, flux: -0.1154}
    identity: {onset: 0.9974, envelope: 0.9992, chroma: 0.9999}
    guards: {flatness: -0.2665, hi4k: -0.533, crest: 0.01786, air: -0.006415, fill: 0.04645, shape: 0.0, flicker: 0.0, roughness: 0.02274}
    along: -2.613
    pull: -2.613
    rms: 0.06849
    zero_rms: 0.06954
    downmix_rms: 0.06761
    downmix_gap_db: 0.1121
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.01919, centroid: -0.3782, hi4k: -0.5342, flatness: -0.2604, crest: -0.04759, width: -0.4937, flux: -0.1354}
    identity: {onset: 0.9971, envelope: 0.9994, chroma: 0.9906}
    guards: {flatness: -0.2604, hi4k: -0.5342, crest: 0.04759, air: -0.005543, fill: 0.04866, shape: 0.0, flicker: 0.0, roughness: 0.01097}
    along: -2.637
    pull: -2.637
    rms: 0.06837
    zero_rms: 0.06969
    downmix_rms: 0.06779
    downmix_gap_db: 0.07344
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.0127, centroid: -0.3786, hi4k: -0.5359, flatness: -0.2754, crest: -0.01954, width: -0.1953, flux: -0.1263}
    identity: {onset: 0.9975, envelope: 0.999, chroma: 0.9998}
    guards: {flatness: -0.2754, hi4k: -0.5359, crest: 0.01954, air: -0.005624, fill: 0.06247, shape: 0.0, flicker: 0.0, roughness: 0.01123}
    along: -2.614
    pull: -2.614
    rms: 0.06875
    zero_rms: 0.06963
    downmix_rms: 0.06792
    downmix_gap_db: 0.1058
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.03922, centroid: 0.2785, hi4k: 0.3416, flatness: -0.05701, crest: 0.1834, width: 1.83, flux: -0.2163}
    identity: {onset: 0.1244, envelope: 0.001001, chroma: 0.3861}
    guards: {flatness: -0.05701, hi4k: 0.3416, crest: 0.1834, air: -0.1061, fill: -0.3641, shape: 0.1432, flicker: 0.0, roughness: 0.1135}
    along: 1.574
    pull: 0.8538
    rms: 0.07232
    zero_rms: 0.06954
    downmix_rms: 0.07088
    downmix_gap_db: 0.1749
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.0332, centroid: 0.4258, hi4k: 0.5237, flatness: 0.351, crest: 0.1619, width: 5.051, flux: 0.1275}
    identity: {onset: 0.6745, envelope: 0.4069, chroma: -0.1202}
    guards: {flatness: 0.351, hi4k: 0.5237, crest: 0.1619, air: 0.08965, fill: -0.1952, shape: 0.1396, flicker: 0.0, roughness: 0.03612}
    along: 3.098
    pull: 1.285
    rms: 0.07205
    zero_rms: 0.06969
    downmix_rms: 0.06993
    downmix_gap_db: 0.2588
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.02998, centroid: 0.3631, hi4k: 0.4635, flatness: 0.2396, crest: 0.0494, width: -0.7579, flux: 0.05291}
    identity: {onset: 0.8519, envelope: 0.9339, chroma: 0.3106}
    guards: {flatness: 0.2396, hi4k: 0.4635, crest: 0.0494, air: 0.057, fill: -0.245, shape: 0.06075, flicker: 0.0, roughness: -0.08125}
    along: 2.359
    pull: 2.359
    rms: 0.07175
    zero_rms: 0.06963
    downmix_rms: 0.07098
    downmix_gap_db: 0.09301
  pairing:
    verdict: null
    differences:
      effect: {mean: -0.9714, sd: 0.7833, agreement: 1.0}
      along_plus: {mean: -0.1271, sd: 0.7663, agreement: 0.6667}
      rms_plus: {mean: 0.001094, sd: 0.005987, agreement: 0.6667}
      along_minus: {mean: -1.761e-05, sd: 3.469e-05, agreement: null}
      rms_minus: {mean: 5.608e-07, sd: 4.921e-06, agreement: null}
  end_effect: {plus: 1.285, minus: 2.614}
  curve:
  - {scale: -1.0, identity: 0.9974, along: -2.614}
  - {scale: 1.0, identity: 0.3106, along: 2.359}
rearranges: false
listen_seeds: []
limits:
  median_level_db: 8
  seed_level_db: 14
  min_rho: 0.8
  min_sign_share: 0.6667
  median_identity: {onset: 0.9, envelope: 0.9, chroma: 0.9}
  seed_identity: {onset: 0.5, envelope: 0.5, chroma: 0.5}
  guards: {flatness: 0.3475, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
  guard_seed_factor: 2
  must_not_move: {}
  min_effect: 0.25
  seed_noise: 0.3291
  flip_seeds: 5
  half_score_effect: 2
other_songs: 0.1788
