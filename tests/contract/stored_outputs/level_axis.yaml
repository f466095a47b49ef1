sweep: level_axis
contract: 2
contract_name: paired
axis:
  direction: {rms: 1.0, centroid: 0.0, hi4k: 0.0, flatness: 0.0, crest: 0.0, width: 0.0, flux: 0.0}
  p: 0.03125
  p_paired: 0.25
  guard_limits: {flatness: 0.3, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
  gate: {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  measure: spectrum
  steps: {rms: 0.345, centroid: 0.182, hi4k: 0.405, flatness: 0.405, crest: 0.182, width: 2.0, flux: 0.223}
  audible: true
'null':
  n: 125
  e95: 0.008981
  percentiles: [0.0006353, 0.0006353, 0.0006353, 0.0006353, 0.003296, 0.003406, 0.003406, 0.003406, 0.003406, 0.003406, 0.003966, 0.004805, 0.004805, 0.004805, 0.004805, 0.004805, 0.004805, 0.005575, 0.005575,
    0.005575, 0.005575, 0.005575, 0.005575, 0.005575, 0.005575, 0.005575, 0.005576, 0.005576, 0.005576, 0.005576, 0.005576, 0.005576, 0.005576, 0.005576, 0.005643, 0.005996, 0.005996, 0.005996, 0.005996,
    0.005996, 0.005996, 0.005996, 0.005996, 0.005996, 0.005996, 0.005996, 0.006768, 0.006768, 0.006768, 0.006768, 0.006768, 0.006768, 0.006768, 0.006768, 0.006768, 0.006768, 0.006768, 0.007071, 0.007214,
    0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007214, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775,
    0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.007775, 0.00792, 0.008981, 0.008981, 0.008981, 0.008981, 0.008981, 0.008981, 0.008981, 0.008981, 0.008981, 0.008981,
    0.008981, 0.008981]
retrain_floor: null
candidates:
- name: gain
  role: baseline
  status: vetoed
  failed: [G3, G6]
  rank: null
  score: 0.0
  interval: null
  ties: []
  effect: {plus: 0.0, minus: 6.981}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.001073, hi4k: 0.0004091, crest: 0.0001011, air: 0.0, fill: 0.009006, shape: 0.0002327, flicker: 9.513e-06, roughness: 2.468e-07}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -33.62, limit: -60, margin: 0.4396}
  - {name: G2, state: pass, check: median, value: 10.46, limit: 12, margin: 0.1282}
  - {name: G3, state: fail, check: rho, value: -0.5, limit: 0.8, margin: -1.625}
  - {name: G4, state: pass, check: onset, value: 1.0, limit: 0.9, margin: 0.1111}
  - {name: G5, state: pass, check: fill, value: 0.009006, limit: 0.5, margin: 0.982}
  - {name: G6, state: fail, check: least effect, value: 0.0, limit: 0.25, margin: -1.0}
  - {name: G7, state: pass, check: level, value: -38.86, limit: -60, margin: 0.3524}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -1.204, centroid: 0.0001505, hi4k: 0.0002381, flatness: 0.0007895, crest: 0.0001429, width: -9.029e-05, flux: -0.0002236}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.0007895, hi4k: 0.0002381, crest: 0.0001429, air: 0.0, fill: 0.005772, shape: 0.0001884, flicker: 4.583e-06, roughness: -2.359e-06}
    along: -3.491
    pull: -3.491
    rms: 0.02083
    zero_rms: 0.06947
    downmix_rms: 0.0207
    downmix_gap_db: 0.056
  - seed: 2
    scale: -1.0
    deltas: {rms: -1.204, centroid: 0.0002354, hi4k: 0.0004045, flatness: 0.0001277, crest: 0.0001011, width: 0.0001088, flux: -0.0007994}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.0001277, hi4k: 0.0004045, crest: 0.0001011, air: 0.0, fill: 0.008678, shape: 0.0002794, flicker: 8.391e-06, roughness: 2.593e-06}
    along: -3.49
    pull: -3.49
    rms: 0.0209
    zero_rms: 0.06967
    downmix_rms: 0.02081
    downmix_gap_db: 0.03802
  - seed: 3
    scale: -1.0
    deltas: {rms: -1.205, centroid: 0.000235, hi4k: 0.0004383, flatness: 0.0017, crest: -3.416e-06, width: -6.968e-05, flux: -0.0005969}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.0017, hi4k: 0.0004383, crest: 3.416e-06, air: 0.0, fill: 0.01612, shape: 0.0002141, flicker: 2.796e-05, roughness: 2.468e-07}
    along: -3.492
    pull: -3.492
    rms: 0.02089
    zero_rms: 0.06968
    downmix_rms: 0.02077
    downmix_gap_db: 0.05224
  - seed: 1
    scale: 1.0
    deltas: {rms: -1.204, centroid: 0.0001524, hi4k: 0.000245, flatness: 0.001073, crest: -0.000126, width: -0.0001301, flux: -0.0005249}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.001073, hi4k: 0.000245, crest: 0.000126, air: 0.0, fill: 0.005177, shape: 0.0002098, flicker: 3.531e-06, roughness: -3.977e-06}
    along: -3.49
    pull: -3.49
    rms: 0.02084
    zero_rms: 0.06947
    downmix_rms: 0.02071
    downmix_gap_db: 0.05599
  - seed: 2
    scale: 1.0
    deltas: {rms: -1.204, centroid: 0.0002547, hi4k: 0.0004389, flatness: -0.0001286, crest: 3.068e-05, width: 0.0001733, flux: -0.0008942}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: -0.0001286, hi4k: 0.0004389, crest: 3.068e-05, air: 0.0, fill: 0.009006, shape: 0.0002678, flicker: 9.513e-06, roughness: 3.601e-06}
    along: -3.491
    pull: -3.491
    rms: 0.02089
    zero_rms: 0.06967
    downmix_rms: 0.0208
    downmix_gap_db: 0.03802
  - seed: 3
    scale: 1.0
    deltas: {rms: -1.205, centroid: 0.0002182, hi4k: 0.0004091, flatness: 0.00204, crest: 5.91e-05, width: 5.989e-05, flux: -0.0008508}
    identity: {onset: 1.0, envelope: 1.0, chroma: 1.0}
    guards: {flatness: 0.00204, hi4k: 0.0004091, crest: 5.91e-05, air: 0.0, fill: 0.0152, shape: 0.0002327, flicker: 2.758e-05, roughness: -6.027e-08}
    along: -3.492
    pull: -3.492
    rms: 0.02089
    zero_rms: 0.06968
    downmix_rms: 0.02076
    downmix_gap_db: 0.05224
  pairing: null
  end_effect: {plus: 0.0, minus: 3.491}
  curve:
  - {scale: -1.0, identity: 1.0, along: -3.491}
  - {scale: 1.0, identity: 1.0, along: -3.491}
- name: tilt
  role: candidate
  status: vetoed
  failed: [G5, G6]
  rank: null
  score: 0.01901
  interval: null
  ties: []
  effect: {plus: 0.08932, minus: 0.03876}
  reach: {plus: 1.0, minus: 1.0}
  guards: {flatness: 0.2691, hi4k: 0.4749, crest: 0.08459, air: 0.0, fill: 0.04272, shape: 0.005855, flicker: 0.0, roughness: 0.01121}
  gates:
  - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
  - {name: G1, state: pass, check: level, value: -23.35, limit: -60, margin: 0.6108}
  - {name: G2, state: pass, check: median, value: 0.3091, limit: 12, margin: 0.9742}
  - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - {name: G4, state: pass, check: envelope, value: 0.9856, limit: 0.9, margin: 0.09507}
  - {name: G5, state: fail, check: centroid must not move, value: 0.317, limit: 0.1, margin: -2.17}
  - {name: G6, state: fail, check: least effect, value: 0.01938, limit: 0.25, margin: -0.9225}
  - {name: G7, state: pass, check: level, value: -23.42, limit: -60, margin: 0.6097}
  rungs:
  - seed: 1
    scale: -1.0
    deltas: {rms: -0.01563, centroid: -0.3206, hi4k: -0.5418, flatness: -0.2581, crest: -0.02116, width: -0.05496, flux: -0.0878}
    identity: {onset: 0.999, envelope: 0.9973, chroma: 0.9999}
    guards: {flatness: -0.2581, hi4k: -0.5418, crest: 0.02116, air: 0.0, fill: 0.03449, shape: 0.0, flicker: 0.0, roughness: 0.01842}
    along: -0.04531
    pull: -0.01938
    rms: 0.06839
    zero_rms: 0.06947
    downmix_rms: 0.06796
    downmix_gap_db: 0.05529
  - seed: 2
    scale: -1.0
    deltas: {rms: -0.02428, centroid: -0.3089, hi4k: -0.5348, flatness: -0.2151, crest: -0.02444, width: -0.2812, flux: -0.09981}
    identity: {onset: 0.9983, envelope: 0.999, chroma: 0.9912}
    guards: {flatness: -0.2151, hi4k: -0.5348, crest: 0.02444, air: 0.0, fill: 0.04272, shape: 0.0, flicker: 0.0, roughness: 0.01121}
    along: -0.07039
    pull: -0.03103
    rms: 0.068
    zero_rms: 0.06967
    downmix_rms: 0.06772
    downmix_gap_db: 0.03562
  - seed: 3
    scale: -1.0
    deltas: {rms: -0.01498, centroid: -0.3097, hi4k: -0.5425, flatness: -0.2881, crest: -0.01222, width: -0.07487, flux: -0.0955}
    identity: {onset: 0.999, envelope: 0.9976, chroma: 0.9994}
    guards: {flatness: -0.2881, hi4k: -0.5425, crest: 0.01222, air: 0.0, fill: 0.05828, shape: 0.0, flicker: 0.0, roughness: 0.009331}
    along: -0.04342
    pull: -0.01871
    rms: 0.06865
    zero_rms: 0.06968
    downmix_rms: 0.06824
    downmix_gap_db: 0.05134
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.03559, centroid: 0.3245, hi4k: 0.4749, flatness: 0.2804, crest: 0.08055, width: 0.02824, flux: 0.07213}
    identity: {onset: 0.9992, envelope: 0.9846, chroma: 0.9994}
    guards: {flatness: 0.2804, hi4k: 0.4749, crest: 0.08055, air: 0.0, fill: -0.02287, shape: 0.005968, flicker: 0.0, roughness: -0.04261}
    along: 0.1032
    pull: 0.04466
    rms: 0.07199
    zero_rms: 0.06947
    downmix_rms: 0.07152
    downmix_gap_db: 0.05636
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.04721, centroid: 0.3122, hi4k: 0.4687, flatness: 0.1879, crest: 0.09235, width: 0.3561, flux: 0.08361}
    identity: {onset: 0.9988, envelope: 0.9954, chroma: 0.9891}
    guards: {flatness: 0.1879, hi4k: 0.4687, crest: 0.09235, air: 0.0, fill: -0.02407, shape: 0.005855, flicker: 0.0, roughness: -0.01867}
    along: 0.1368
    pull: 0.06165
    rms: 0.07304
    zero_rms: 0.06967
    downmix_rms: 0.07269
    downmix_gap_db: 0.04129
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.0347, centroid: 0.317, hi4k: 0.4771, flatness: 0.2691, crest: 0.08459, width: 0.03388, flux: 0.07867}
    identity: {onset: 0.9991, envelope: 0.9856, chroma: 0.9984}
    guards: {flatness: 0.2691, hi4k: 0.4771, crest: 0.08459, air: 0.0, fill: -0.03059, shape: 0.005763, flicker: 0.0, roughness: -0.0369}
    along: 0.1006
    pull: 0.04409
    rms: 0.07214
    zero_rms: 0.06968
    downmix_rms: 0.07171
    downmix_gap_db: 0.05265
  pairing:
    verdict: null
    differences:
      effect: {mean: 0.04608, sd: 0.01386, agreement: 1.0}
      along_plus: {mean: 3.605, sd: 0.02024, agreement: 1.0}
      rms_plus: {mean: 1.244, sd: 0.006984, agreement: 1.0}
      along_minus: {mean: 3.438, sd: 0.01553, agreement: 1.0}
      rms_minus: {mean: 1.186, sd: 0.00536, agreement: 1.0}
  end_effect: {plus: 0.04466, minus: 0.01938}
  curve:
  - {scale: -1.0, identity: 0.9976, along: -0.04531}
  - {scale: 1.0, identity: 0.9856, along: 0.1032}
rearranges: false
listen_seeds: []
limits:
  median_level_db: 12
  seed_level_db: 18
  min_rho: 0.8
  min_sign_share: 0.6667
  median_identity: {onset: 0.9, envelope: 0.9, chroma: 0.9}
  seed_identity: {onset: 0.5, envelope: 0.5, chroma: 0.5}
  guards: {flatness: 0.3, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
  guard_seed_factor: 2
  must_not_move: {centroid: 0.1}
  min_effect: 0.25
  seed_noise: 0.008981
  flip_seeds: 5
  half_score_effect: 2
other_songs: 0.1078
