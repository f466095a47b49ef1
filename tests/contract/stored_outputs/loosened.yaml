spectrum:
  sweep: loosened
  contract: 2
  contract_name: paired
  axis:
    direction: {rms: 0.0, centroid: 0.7512, hi4k: 0.5396, flatness: 0.2585, crest: 0.2211, width: 0.01493, flux: 0.1693}
    p: 0.001953
    p_paired: 0.0625
    guard_limits: {flatness: 0.3619, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    gate: {name: G0, state: pass, check: p, value: 0.001953, limit: 0.05, margin: 0.9609}
    measure: spectrum
    steps: {rms: 0.345, centroid: 0.182, hi4k: 0.405, flatness: 0.405, crest: 0.182, width: 2.0, flux: 0.223}
    audible: true
  'null':
    n: 32
    e95: 0.07517
    percentiles: [0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336, 0.05336,
      0.05336, 0.05336, 0.0562, 0.06296, 0.06972, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517,
      0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517,
      0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517,
      0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517, 0.07517]
  retrain_floor: null
  candidates:
  - name: weak
    role: baseline
    status: passed
    failed: []
    rank: 1
    score: 0.2217
    interval: null
    ties: []
    effect: {plus: 0.5696, minus: 0.5776}
    reach: {plus: 2.0, minus: 2.0}
    guards: {flatness: 0.05199, hi4k: 0.1253, crest: 0.01665, air: 0.0, fill: 0.0116, shape: 0.001467, flicker: 0.0, roughness: 0.003524}
    gates:
    - {name: G0, state: pass, check: p, value: 0.001953, limit: 0.05, margin: 0.9609}
    - {name: G1, state: pass, check: level, value: -23.21, limit: -60, margin: 0.6132}
    - {name: G2, state: pass, check: median, value: 0.04752, limit: 8, margin: 0.9941}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: envelope, value: 0.9995, limit: 0.6, margin: 0.6659}
    - {name: G5, state: pass, check: flatness, value: 0.05199, limit: 0.3619, margin: 0.8563}
    - {name: G6, state: pass, check: least effect, value: 0.5696, limit: 0.25, margin: 1.278}
    - {name: G7, state: pass, check: level, value: -23.26, limit: -60, margin: 0.6123}
    rungs:
    - seed: 1
      scale: -1.0
      deltas: {rms: -0.005152, centroid: -0.08209, hi4k: -0.13, flatness: -0.06748, crest: -0.005493, width: -0.01314, flux: -0.02059}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.06748, hi4k: -0.13, crest: 0.005493, air: 0.0, fill: 0.00675, shape: 0.0, flicker: 0.0, roughness: 0.006184}
      along: -0.5776
      pull: -0.5776
      rms: 0.06911
      zero_rms: 0.06947
      downmix_rms: 0.06867
      downmix_gap_db: 0.05583
    - seed: 2
      scale: -1.0
      deltas: {rms: -0.007511, centroid: -0.07901, hi4k: -0.1284, flatness: -0.0575, crest: -0.01525, width: -0.07661, flux: -0.02347}
      identity: {onset: 0.9999, envelope: 0.9999, chroma: 0.9994}
      guards: {flatness: -0.0575, hi4k: -0.1284, crest: 0.01525, air: 0.0, fill: 0.007715, shape: 0.0, flicker: 0.0, roughness: 0.003321}
      along: -0.5708
      pull: -0.5708
      rms: 0.06915
      zero_rms: 0.06967
      downmix_rms: 0.06885
      downmix_gap_db: 0.03735
    - seed: 3
      scale: -1.0
      deltas: {rms: -0.0056, centroid: -0.07963, hi4k: -0.1303, flatness: -0.07241, crest: -0.01021, width: -0.01732, flux: -0.0224}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.07241, hi4k: -0.1303, crest: 0.01021, air: 0.0, fill: 0.0116, shape: 0.0, flicker: 0.0, roughness: 0.003524}
      along: -0.5781
      pull: -0.5781
      rms: 0.06929
      zero_rms: 0.06968
      downmix_rms: 0.06888
      downmix_gap_db: 0.05203
    - seed: 4
      scale: -1.0
      deltas: {rms: -0.00467, centroid: -0.08534, hi4k: -0.1297, flatness: -0.05019, crest: -0.005211, width: -0.0165, flux: -0.02262}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.05019, hi4k: -0.1297, crest: 0.005211, air: 0.0, fill: 0.02199, shape: 0.0, flicker: 0.0, roughness: 0.003514}
      along: -0.5806
      pull: -0.5806
      rms: 0.06941
      zero_rms: 0.06974
      downmix_rms: 0.06908
      downmix_gap_db: 0.04164
    - seed: 5
      scale: -1.0
      deltas: {rms: -0.00474, centroid: -0.08134, hi4k: -0.1295, flatness: -0.06128, crest: -0.000988, width: 0.01155, flux: -0.023}
      identity: {onset: 0.9999, envelope: 0.9998, chroma: 1.0}
      guards: {flatness: -0.06128, hi4k: -0.1295, crest: 0.000988, air: 0.0, fill: 0.01391, shape: 0.0, flicker: 0.0, roughness: 0.02269}
      along: -0.5659
      pull: -0.5659
      rms: 0.06957
      zero_rms: 0.0699
      downmix_rms: 0.06877
      downmix_gap_db: 0.1001
    - seed: 1
      scale: 1.0
      deltas: {rms: 0.005709, centroid: 0.08235, hi4k: 0.1258, flatness: 0.06977, crest: 0.00211, width: 0.01174, flux: 0.0196}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 1.0}
      guards: {flatness: 0.06977, hi4k: 0.1258, crest: 0.00211, air: 0.0, fill: -0.007027, shape: 0.001496, flicker: 0.0, roughness: -0.007719}
      along: 0.5696
      pull: 0.5696
      rms: 0.06987
      zero_rms: 0.06947
      downmix_rms: 0.06942
      downmix_gap_db: 0.05615
    - seed: 2
      scale: 1.0
      deltas: {rms: 0.008639, centroid: 0.07922, hi4k: 0.1242, flatness: 0.04332, crest: 0.01665, width: 0.08162, flux: 0.02256}
      identity: {onset: 0.9999, envelope: 0.9998, chroma: 0.9994}
      guards: {flatness: 0.04332, hi4k: 0.1242, crest: 0.01665, air: 0.0, fill: -0.007328, shape: 0.00146, flicker: 0.0, roughness: -0.003774}
      along: 0.558
      pull: 0.558
      rms: 0.07027
      zero_rms: 0.06967
      downmix_rms: 0.06996
      downmix_gap_db: 0.03875
    - seed: 3
      scale: 1.0
      deltas: {rms: 0.005332, centroid: 0.0801, hi4k: 0.1262, flatness: 0.04875, crest: 0.01098, width: 0.01498, flux: 0.02127}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 0.9999}
      guards: {flatness: 0.04875, hi4k: 0.1262, crest: 0.01098, air: 0.0, fill: -0.009085, shape: 0.001443, flicker: 0.0, roughness: -0.00499}
      along: 0.5595
      pull: 0.5595
      rms: 0.07006
      zero_rms: 0.06968
      downmix_rms: 0.06964
      downmix_gap_db: 0.05242
    - seed: 4
      scale: 1.0
      deltas: {rms: 0.004124, centroid: 0.08526, hi4k: 0.1253, flatness: 0.05199, crest: 0.02058, width: 0.01482, flux: 0.02158}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 1.0}
      guards: {flatness: 0.05199, hi4k: 0.1253, crest: 0.02058, air: 0.0, fill: -0.01441, shape: 0.001495, flicker: 0.0, roughness: -0.004703}
      along: 0.5935
      pull: 0.5935
      rms: 0.07003
      zero_rms: 0.06974
      downmix_rms: 0.06969
      downmix_gap_db: 0.04194
    - seed: 5
      scale: 1.0
      deltas: {rms: 0.005471, centroid: 0.08154, hi4k: 0.1252, flatness: 0.06358, crest: 0.02492, width: -0.01854, flux: 0.022}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: 0.06358, hi4k: 0.1252, crest: 0.02492, air: 0.0, fill: -0.0119, shape: 0.001467, flicker: 0.0, roughness: -0.02594}
      along: 0.5907
      pull: 0.5907
      rms: 0.07028
      zero_rms: 0.0699
      downmix_rms: 0.06948
      downmix_gap_db: 0.09938
    pairing: null
    end_effect: {plus: 0.5696, minus: 0.5776}
    curve:
    - {scale: -2.0, identity: 0.9991, along: -1.153}
    - {scale: -1.0, identity: 0.9997, along: -0.5776}
    - {scale: 1.0, identity: 0.9995, along: 0.5696}
    - {scale: 2.0, identity: 0.9977, along: 1.133}
  rearranges: false
  listen_seeds: []
  limits:
    median_level_db: 8
    seed_level_db: 14
    min_rho: 0.8
    min_sign_share: 0.6667
    median_identity: {envelope: 0.6, chroma: 0.6}
    seed_identity: {envelope: 0.4, chroma: 0.4}
    guards: {flatness: 0.3619, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    guard_seed_factor: 2
    must_not_move: {}
    min_effect: 0.25
    seed_noise: 0.07517
    flip_seeds: 5
    half_score_effect: 2
  other_songs: 0.02903
timbre:
  sweep: loosened
  contract: 2
  contract_name: paired
  axis:
    direction: {mfcc1: -0.9964, mfcc2: 0.03822, mfcc3: 0.0598, mfcc4: -0.0394, mfcc5: -0.001841, mfcc6: 0.005274, mfcc7: 0.0009122, mfcc8: -0.003401, mfcc9: 0.006917, mfcc10: -0.00299, mfcc11: -8.08e-05,
      mfcc12: -0.0004558, mfcc13: 0.0007226, mfcc14: 0.001384, mfcc15: -0.01129, mfcc16: 0.001612, mfcc17: 0.01181, mfcc18: -0.01168, mfcc19: 0.003256, mfcc20: 0.005196}
    p: 0.001953
    p_paired: 0.0625
    guard_limits: {flatness: 0.3619, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    gate: {name: G0, state: pass, check: p, value: 0.001953, limit: 0.05, margin: 0.9609}
    measure: timbre
    steps: {mfcc1: 1.8, mfcc2: 4.554, mfcc3: 4.551, mfcc4: 2.63, mfcc5: 6.027, mfcc6: 5.284, mfcc7: 5.458, mfcc8: 9.053, mfcc9: 4.931, mfcc10: 3.498, mfcc11: 8.903, mfcc12: 6.088, mfcc13: 6.473, mfcc14: 7.59,
      mfcc15: 2.856, mfcc16: 4.742, mfcc17: 2.917, mfcc18: 4.421, mfcc19: 5.214, mfcc20: 6.589}
    audible: false
  'null':
    n: 32
    e95: 0.1588
    percentiles: [0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817, 0.07817,
      0.07817, 0.07817, 0.0808, 0.08706, 0.09333, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838,
      0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.09838, 0.1099, 0.1286, 0.1473, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588,
      0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588,
      0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588, 0.1588]
  retrain_floor: null
  candidates:
  - name: weak
    role: baseline
    status: passed
    failed: []
    rank: 1
    score: 0.4221
    interval: null
    ties: []
    effect: {plus: 1.522, minus: 1.461}
    reach: {plus: 2.0, minus: 2.0}
    guards: {flatness: 0.05199, hi4k: 0.1253, crest: 0.01665, air: 0.0, fill: 0.0116, shape: 0.001467, flicker: 0.0, roughness: 0.003524}
    gates:
    - {name: G0, state: pass, check: p, value: 0.001953, limit: 0.05, margin: 0.9609}
    - {name: G1, state: pass, check: level, value: -23.21, limit: -60, margin: 0.6132}
    - {name: G2, state: pass, check: median, value: 0.04752, limit: 8, margin: 0.9941}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: envelope, value: 0.9995, limit: 0.6, margin: 0.6659}
    - {name: G5, state: pass, check: flatness, value: 0.05199, limit: 0.3619, margin: 0.8563}
    - {name: G6, state: pass, check: least effect, value: 1.461, limit: 0.25, margin: 4.844}
    - {name: G7, state: pass, check: level, value: -23.26, limit: -60, margin: 0.6123}
    rungs:
    - seed: 1
      scale: -1.0
      deltas: {rms: -0.005152, centroid: -0.08209, hi4k: -0.13, flatness: -0.06748, crest: -0.005493, width: -0.01314, flux: -0.02059}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.06748, hi4k: -0.13, crest: 0.005493, air: 0.0, fill: 0.00675, shape: 0.0, flicker: 0.0, roughness: 0.006184}
      along: -1.549
      pull: -1.549
      rms: 0.06911
      zero_rms: 0.06947
      downmix_rms: 0.06867
      downmix_gap_db: 0.05583
    - seed: 2
      scale: -1.0
      deltas: {rms: -0.007511, centroid: -0.07901, hi4k: -0.1284, flatness: -0.0575, crest: -0.01525, width: -0.07661, flux: -0.02347}
      identity: {onset: 0.9999, envelope: 0.9999, chroma: 0.9994}
      guards: {flatness: -0.0575, hi4k: -0.1284, crest: 0.01525, air: 0.0, fill: 0.007715, shape: 0.0, flicker: 0.0, roughness: 0.003321}
      along: -1.456
      pull: -1.456
      rms: 0.06915
      zero_rms: 0.06967
      downmix_rms: 0.06885
      downmix_gap_db: 0.03735
    - seed: 3
      scale: -1.0
      deltas: {rms: -0.0056, centroid: -0.07963, hi4k: -0.1303, flatness: -0.07241, crest: -0.01021, width: -0.01732, flux: -0.0224}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.07241, hi4k: -0.1303, crest: 0.01021, air: 0.0, fill: 0.0116, shape: 0.0, flicker: 0.0, roughness: 0.003524}
      along: -1.485
      pull: -1.485
      rms: 0.06929
      zero_rms: 0.06968
      downmix_rms: 0.06888
      downmix_gap_db: 0.05203
    - seed: 4
      scale: -1.0
      deltas: {rms: -0.00467, centroid: -0.08534, hi4k: -0.1297, flatness: -0.05019, crest: -0.005211, width: -0.0165, flux: -0.02262}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.05019, hi4k: -0.1297, crest: 0.005211, air: 0.0, fill: 0.02199, shape: 0.0, flicker: 0.0, roughness: 0.003514}
      along: -1.399
      pull: -1.399
      rms: 0.06941
      zero_rms: 0.06974
      downmix_rms: 0.06908
      downmix_gap_db: 0.04164
    - seed: 5
      scale: -1.0
      deltas: {rms: -0.00474, centroid: -0.08134, hi4k: -0.1295, flatness: -0.06128, crest: -0.000988, width: 0.01155, flux: -0.023}
      identity: {onset: 0.9999, envelope: 0.9998, chroma: 1.0}
      guards: {flatness: -0.06128, hi4k: -0.1295, crest: 0.000988, air: 0.0, fill: 0.01391, shape: 0.0, flicker: 0.0, roughness: 0.02269}
      along: -1.461
      pull: -1.461
      rms: 0.06957
      zero_rms: 0.0699
      downmix_rms: 0.06877
      downmix_gap_db: 0.1001
    - seed: 1
      scale: 1.0
      deltas: {rms: 0.005709, centroid: 0.08235, hi4k: 0.1258, flatness: 0.06977, crest: 0.00211, width: 0.01174, flux: 0.0196}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 1.0}
      guards: {flatness: 0.06977, hi4k: 0.1258, crest: 0.00211, air: 0.0, fill: -0.007027, shape: 0.001496, flicker: 0.0, roughness: -0.007719}
      along: 1.614
      pull: 1.614
      rms: 0.06987
      zero_rms: 0.06947
      downmix_rms: 0.06942
      downmix_gap_db: 0.05615
    - seed: 2
      scale: 1.0
      deltas: {rms: 0.008639, centroid: 0.07922, hi4k: 0.1242, flatness: 0.04332, crest: 0.01665, width: 0.08162, flux: 0.02256}
      identity: {onset: 0.9999, envelope: 0.9998, chroma: 0.9994}
      guards: {flatness: 0.04332, hi4k: 0.1242, crest: 0.01665, air: 0.0, fill: -0.007328, shape: 0.00146, flicker: 0.0, roughness: -0.003774}
      along: 1.514
      pull: 1.514
      rms: 0.07027
      zero_rms: 0.06967
      downmix_rms: 0.06996
      downmix_gap_db: 0.03875
    - seed: 3
      scale: 1.0
      deltas: {rms: 0.005332, centroid: 0.0801, hi4k: 0.1262, flatness: 0.04875, crest: 0.01098, width: 0.01498, flux: 0.02127}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 0.9999}
      guards: {flatness: 0.04875, hi4k: 0.1262, crest: 0.01098, air: 0.0, fill: -0.009085, shape: 0.001443, flicker: 0.0, roughness: -0.00499}
      along: 1.549
      pull: 1.549
      rms: 0.07006
      zero_rms: 0.06968
      downmix_rms: 0.06964
      downmix_gap_db: 0.05242
    - seed: 4
      scale: 1.0
      deltas: {rms: 0.004124, centroid: 0.08526, hi4k: 0.1253, flatness: 0.05199, crest: 0.02058, width: 0.01482, flux: 0.02158}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 1.0}
      guards: {flatness: 0.05199, hi4k: 0.1253, crest: 0.02058, air: 0.0, fill: -0.01441, shape: 0.001495, flicker: 0.0, roughness: -0.004703}
      along: 1.458
      pull: 1.458
      rms: 0.07003
      zero_rms: 0.06974
      downmix_rms: 0.06969
      downmix_gap_db: 0.04194
    - seed: 5
      scale: 1.0
      deltas: {rms: 0.005471, centroid: 0.08154, hi4k: 0.1252, flatness: 0.06358, crest: 0.02492, width: -0.01854, flux: 0.022}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: 0.06358, hi4k: 0.1252, crest: 0.02492, air: 0.0, fill: -0.0119, shape: 0.001467, flicker: 0.0, roughness: -0.02594}
      along: 1.522
      pull: 1.522
      rms: 0.07028
      zero_rms: 0.0699
      downmix_rms: 0.06948
      downmix_gap_db: 0.09938
    pairing: null
    end_effect: {plus: 1.522, minus: 1.461}
    curve:
    - {scale: -2.0, identity: 0.9991, along: -2.859}
    - {scale: -1.0, identity: 0.9997, along: -1.461}
    - {scale: 1.0, identity: 0.9995, along: 1.522}
    - {scale: 2.0, identity: 0.9977, along: 3.107}
  rearranges: false
  listen_seeds: []
  limits:
    median_level_db: 8
    seed_level_db: 14
    min_rho: 0.8
    min_sign_share: 0.6667
    median_identity: {envelope: 0.6, chroma: 0.6}
    seed_identity: {envelope: 0.4, chroma: 0.4}
    guards: {flatness: 0.3619, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    guard_seed_factor: 2
    must_not_move: {}
    min_effect: 0.25
    seed_noise: 0.1588
    flip_seeds: 5
    half_score_effect: 2
  other_songs: 0.02903
pace:
  sweep: loosened
  contract: 2
  contract_name: paired
  axis:
    direction: null
    p: 1.0
    p_paired: 1.0
    guard_limits: {flatness: 0.3619, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    gate: {name: G0, state: fail, check: p, value: 1.0, limit: 0.05, margin: -19.0}
    measure: pace
    steps: {pace: 0.1823}
    audible: true
  'null': null
  retrain_floor: null
  candidates:
  - name: weak
    role: baseline
    status: vetoed
    failed: [G0]
    rank: null
    score: null
    interval: null
    ties: []
    effect: null
    reach: {plus: 2.0, minus: 2.0}
    guards: {flatness: 0.05199, hi4k: 0.1253, crest: 0.01665, air: 0.0, fill: 0.0116, shape: 0.001467, flicker: 0.0, roughness: 0.003524}
    gates:
    - {name: G0, state: fail, check: p, value: 1.0, limit: 0.05, margin: -19.0}
    - {name: G1, state: pass, check: level, value: -23.21, limit: -60, margin: 0.6132}
    - {name: G2, state: pass, check: median, value: 0.04752, limit: 8, margin: 0.9941}
    - {name: G3, state: missing, check: '', value: null, limit: null, margin: null}
    - {name: G4, state: pass, check: envelope, value: 0.9995, limit: 0.6, margin: 0.6659}
    - {name: G5, state: pass, check: flatness, value: 0.05199, limit: 0.3619, margin: 0.8563}
    - {name: G6, state: missing, check: '', value: null, limit: null, margin: null}
    - {name: G7, state: pass, check: level, value: -23.26, limit: -60, margin: 0.6123}
    rungs:
    - seed: 1
      scale: -1.0
      deltas: {rms: -0.005152, centroid: -0.08209, hi4k: -0.13, flatness: -0.06748, crest: -0.005493, width: -0.01314, flux: -0.02059}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.06748, hi4k: -0.13, crest: 0.005493, air: 0.0, fill: 0.00675, shape: 0.0, flicker: 0.0, roughness: 0.006184}
      along: null
      pull: null
      rms: 0.06911
      zero_rms: 0.06947
      downmix_rms: 0.06867
      downmix_gap_db: 0.05583
    - seed: 2
      scale: -1.0
      deltas: {rms: -0.007511, centroid: -0.07901, hi4k: -0.1284, flatness: -0.0575, crest: -0.01525, width: -0.07661, flux: -0.02347}
      identity: {onset: 0.9999, envelope: 0.9999, chroma: 0.9994}
      guards: {flatness: -0.0575, hi4k: -0.1284, crest: 0.01525, air: 0.0, fill: 0.007715, shape: 0.0, flicker: 0.0, roughness: 0.003321}
      along: null
      pull: null
      rms: 0.06915
      zero_rms: 0.06967
      downmix_rms: 0.06885
      downmix_gap_db: 0.03735
    - seed: 3
      scale: -1.0
      deltas: {rms: -0.0056, centroid: -0.07963, hi4k: -0.1303, flatness: -0.07241, crest: -0.01021, width: -0.01732, flux: -0.0224}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.07241, hi4k: -0.1303, crest: 0.01021, air: 0.0, fill: 0.0116, shape: 0.0, flicker: 0.0, roughness: 0.003524}
      along: null
      pull: null
      rms: 0.06929
      zero_rms: 0.06968
      downmix_rms: 0.06888
      downmix_gap_db: 0.05203
    - seed: 4
      scale: -1.0
      deltas: {rms: -0.00467, centroid: -0.08534, hi4k: -0.1297, flatness: -0.05019, crest: -0.005211, width: -0.0165, flux: -0.02262}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: -0.05019, hi4k: -0.1297, crest: 0.005211, air: 0.0, fill: 0.02199, shape: 0.0, flicker: 0.0, roughness: 0.003514}
      along: null
      pull: null
      rms: 0.06941
      zero_rms: 0.06974
      downmix_rms: 0.06908
      downmix_gap_db: 0.04164
    - seed: 5
      scale: -1.0
      deltas: {rms: -0.00474, centroid: -0.08134, hi4k: -0.1295, flatness: -0.06128, crest: -0.000988, width: 0.01155, flux: -0.023}
      identity: {onset: 0.9999, envelope: 0.9998, chroma: 1.0}
      guards: {flatness: -0.06128, hi4k: -0.1295, crest: 0.000988, air: 0.0, fill: 0.01391, shape: 0.0, flicker: 0.0, roughness: 0.02269}
      along: null
      pull: null
      rms: 0.06957
      zero_rms: 0.0699
      downmix_rms: 0.06877
      downmix_gap_db: 0.1001
    - seed: 1
      scale: 1.0
      deltas: {rms: 0.005709, centroid: 0.08235, hi4k: 0.1258, flatness: 0.06977, crest: 0.00211, width: 0.01174, flux: 0.0196}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 1.0}
      guards: {flatness: 0.06977, hi4k: 0.1258, crest: 0.00211, air: 0.0, fill: -0.007027, shape: 0.001496, flicker: 0.0, roughness: -0.007719}
      along: null
      pull: null
      rms: 0.06987
      zero_rms: 0.06947
      downmix_rms: 0.06942
      downmix_gap_db: 0.05615
    - seed: 2
      scale: 1.0
      deltas: {rms: 0.008639, centroid: 0.07922, hi4k: 0.1242, flatness: 0.04332, crest: 0.01665, width: 0.08162, flux: 0.02256}
      identity: {onset: 0.9999, envelope: 0.9998, chroma: 0.9994}
      guards: {flatness: 0.04332, hi4k: 0.1242, crest: 0.01665, air: 0.0, fill: -0.007328, shape: 0.00146, flicker: 0.0, roughness: -0.003774}
      along: null
      pull: null
      rms: 0.07027
      zero_rms: 0.06967
      downmix_rms: 0.06996
      downmix_gap_db: 0.03875
    - seed: 3
      scale: 1.0
      deltas: {rms: 0.005332, centroid: 0.0801, hi4k: 0.1262, flatness: 0.04875, crest: 0.01098, width: 0.01498, flux: 0.02127}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 0.9999}
      guards: {flatness: 0.04875, hi4k: 0.1262, crest: 0.01098, air: 0.0, fill: -0.009085, shape: 0.001443, flicker: 0.0, roughness: -0.00499}
      along: null
      pull: null
      rms: 0.07006
      zero_rms: 0.06968
      downmix_rms: 0.06964
      downmix_gap_db: 0.05242
    - seed: 4
      scale: 1.0
      deltas: {rms: 0.004124, centroid: 0.08526, hi4k: 0.1253, flatness: 0.05199, crest: 0.02058, width: 0.01482, flux: 0.02158}
      identity: {onset: 0.9999, envelope: 0.9995, chroma: 1.0}
      guards: {flatness: 0.05199, hi4k: 0.1253, crest: 0.02058, air: 0.0, fill: -0.01441, shape: 0.001495, flicker: 0.0, roughness: -0.004703}
      along: null
      pull: null
      rms: 0.07003
      zero_rms: 0.06974
      downmix_rms: 0.06969
      downmix_gap_db: 0.04194
    - seed: 5
      scale: 1.0
      deltas: {rms: 0.005471, centroid: 0.08154, hi4k: 0.1252, flatness: 0.06358, crest: 0.02492, width: -0.01854, flux: 0.022}
      identity: {onset: 0.9999, envelope: 0.9997, chroma: 1.0}
      guards: {flatness: 0.06358, hi4k: 0.1252, crest: 0.02492, air: 0.0, fill: -0.0119, shape: 0.001467, flicker: 0.0, roughness: -0.02594}
      along: null
      pull: null
      rms: 0.07028
      zero_rms: 0.0699
      downmix_rms: 0.06948
      downmix_gap_db: 0.09938
    pairing: null
    end_effect: null
    curve:
    - {scale: -2.0, identity: 0.9991, along: null}
    - {scale: -1.0, identity: 0.9997, along: null}
    - {scale: 1.0, identity: 0.9995, along: null}
    - {scale: 2.0, identity: 0.9977, along: null}
  rearranges: false
  listen_seeds: []
  limits:
    median_level_db: 8
    seed_level_db: 14
    min_rho: 0.8
    min_sign_share: 0.6667
    median_identity: {envelope: 0.6, chroma: 0.6}
    seed_identity: {envelope: 0.4, chroma: 0.4}
    guards: {flatness: 0.3619, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    guard_seed_factor: 2
    must_not_move: {}
    min_effect: 0.25
    seed_noise: null
    flip_seeds: 5
    half_score_effect: 2
  other_songs: 0.02903
