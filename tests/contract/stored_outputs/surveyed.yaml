sweep: surveyed
contract: 1
contract_name: survey
axis: null
'null': null
retrain_floor: null
candidates:
- name: slow
  role: candidate
  status: surveyed
  failed: []
  rank: 1
  score: 0.442
  interval: null
  ties: []
  effect: {plus: 1.584, minus: 1.776}
  reach: {plus: 1.5, minus: 1.5}
  guards: {}
  gates: []
  rungs:
  - seed: 1
    scale: -1.5
    deltas: {rms: 0.06605, centroid: -0.2076, hi4k: -0.406, flatness: 0.06053, crest: 0.1423, width: -0.3182, flux: -0.1525}
    identity: {onset: 0.7447, envelope: 0.919, chroma: 0.8617}
    guards: {flatness: 0.06053, hi4k: -0.406, crest: 0.1423, air: 0.0, fill: 0.03626, shape: 0.0, flicker: 0.03127, roughness: 0.1544}
    along: -1.46
    pull: -1.261
    rms: 0.07421
    zero_rms: 0.06947
    downmix_rms: 0.07377
    downmix_gap_db: 0.05203
  - seed: 1
    scale: -1.0
    deltas: {rms: 0.05184, centroid: -0.1397, hi4k: -0.2648, flatness: 0.1146, crest: 0.1064, width: -0.3927, flux: -0.117}
    identity: {onset: 0.8422, envelope: 0.9735, chroma: 0.968}
    guards: {flatness: 0.1146, hi4k: -0.2648, crest: 0.1064, air: 0.0, fill: 0.04204, shape: 0.0, flicker: 0.04539, roughness: 0.08295}
    along: -0.9317
    pull: -0.9317
    rms: 0.07316
    zero_rms: 0.06947
    downmix_rms: 0.07274
    downmix_gap_db: 0.05115
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.07263, centroid: 0.1789, hi4k: 0.2432, flatness: 0.409, crest: 0.1188, width: -0.311, flux: -0.04781}
    identity: {onset: 0.8344, envelope: 0.9706, chroma: 0.9697}
    guards: {flatness: 0.409, hi4k: 0.2432, crest: 0.1188, air: 0.0, fill: 0.01654, shape: 0.03154, flicker: 0.03813, roughness: 0.0576}
    along: 1.356
    pull: 1.325
    rms: 0.0747
    zero_rms: 0.06947
    downmix_rms: 0.07425
    downmix_gap_db: 0.05212
  - seed: 1
    scale: 1.5
    deltas: {rms: 0.09906, centroid: 0.2612, hi4k: 0.3527, flatness: 0.4833, crest: 0.1502, width: -0.18, flux: -0.0505}
    identity: {onset: 0.7337, envelope: 0.8884, chroma: 0.8643}
    guards: {flatness: 0.4833, hi4k: 0.3527, crest: 0.1502, air: 0.0, fill: -0.001947, shape: 0.04493, flicker: 0.02008, roughness: 0.1071}
    along: 1.912
    pull: 1.611
    rms: 0.0767
    zero_rms: 0.06947
    downmix_rms: 0.07623
    downmix_gap_db: 0.05372
  - seed: 2
    scale: -1.5
    deltas: {rms: 0.0993, centroid: -0.2984, hi4k: -0.5429, flatness: -0.07349, crest: 0.1738, width: -0.1176, flux: -0.0805}
    identity: {onset: 0.9062, envelope: 0.8803, chroma: 0.8548}
    guards: {flatness: -0.07349, hi4k: -0.5429, crest: 0.1738, air: 0.0, fill: 0.218, shape: 0.0, flicker: 0.0, roughness: 0.06289}
    along: -2.055
    pull: -1.724
    rms: 0.07694
    zero_rms: 0.06967
    downmix_rms: 0.07661
    downmix_gap_db: 0.037
  - seed: 2
    scale: -1.0
    deltas: {rms: 0.07751, centroid: -0.2109, hi4k: -0.3728, flatness: -0.03137, crest: 0.1311, width: -0.3926, flux: -0.05777}
    identity: {onset: 0.9529, envelope: 0.9525, chroma: 0.9663}
    guards: {flatness: -0.03137, hi4k: -0.3728, crest: 0.1311, air: 0.0, fill: 0.1629, shape: 0.0, flicker: 0.0, roughness: 0.03294}
    along: -1.424
    pull: -1.424
    rms: 0.07528
    zero_rms: 0.06967
    downmix_rms: 0.07498
    downmix_gap_db: 0.03471
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.1047, centroid: 0.09894, hi4k: 0.1443, flatness: 0.1755, crest: 0.1368, width: -0.09865, flux: 0.02986}
    identity: {onset: 0.9396, envelope: 0.9597, chroma: 0.9632}
    guards: {flatness: 0.1755, hi4k: 0.1443, crest: 0.1368, air: 0.0, fill: 0.1321, shape: 0.07907, flicker: 0.0, roughness: 0.01699}
    along: 0.7964
    pull: 0.7964
    rms: 0.07736
    zero_rms: 0.06967
    downmix_rms: 0.07703
    downmix_gap_db: 0.03716
  - seed: 2
    scale: 1.5
    deltas: {rms: 0.1376, centroid: 0.1609, hi4k: 0.2363, flatness: 0.2415, crest: 0.1737, width: 0.2406, flux: 0.04992}
    identity: {onset: 0.8787, envelope: 0.897, chroma: 0.8618}
    guards: {flatness: 0.2415, hi4k: 0.2363, crest: 0.1737, air: 0.0, fill: 0.1737, shape: 0.1051, flicker: 0.0, roughness: 0.03342}
    along: 1.256
    pull: 1.235
    rms: 0.07994
    zero_rms: 0.06967
    downmix_rms: 0.07957
    downmix_gap_db: 0.0402
  - seed: 3
    scale: -1.5
    deltas: {rms: 0.1406, centroid: -0.3839, hi4k: -0.6393, flatness: -0.1594, crest: -0.02877, width: 0.6512, flux: -0.2017}
    identity: {onset: 0.9902, envelope: 0.9793, chroma: 0.8686}
    guards: {flatness: -0.1594, hi4k: -0.6393, crest: 0.02877, air: 0.0, fill: 0.1927, shape: 0.0, flicker: 0.0, roughness: 0.01435}
    along: -2.748
    pull: -2.748
    rms: 0.08021
    zero_rms: 0.06968
    downmix_rms: 0.07965
    downmix_gap_db: 0.0607
  - seed: 3
    scale: -1.0
    deltas: {rms: 0.1109, centroid: -0.2687, hi4k: -0.4356, flatness: -0.08582, crest: -0.006314, width: 0.329, flux: -0.1514}
    identity: {onset: 0.995, envelope: 0.9876, chroma: 0.9488}
    guards: {flatness: -0.08582, hi4k: -0.4356, crest: 0.006314, air: 0.0, fill: 0.1514, shape: 0.0, flicker: 0.0, roughness: 0.01147}
    along: -1.895
    pull: -1.895
    rms: 0.07786
    zero_rms: 0.06968
    downmix_rms: 0.07736
    downmix_gap_db: 0.05635
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.13, centroid: 0.05109, hi4k: 0.09741, flatness: 0.1717, crest: -0.01075, width: 0.3744, flux: -0.05624}
    identity: {onset: 0.9947, envelope: 0.9927, chroma: 0.9468}
    guards: {flatness: 0.1717, hi4k: 0.09741, crest: 0.01075, air: 0.0, fill: 0.1082, shape: 0.08486, flicker: 0.0, roughness: 0.0001884}
    along: 0.4259
    pull: 0.4259
    rms: 0.07936
    zero_rms: 0.06968
    downmix_rms: 0.07884
    downmix_gap_db: 0.05695
  - seed: 3
    scale: 1.5
    deltas: {rms: 0.169, centroid: 0.09354, hi4k: 0.1685, flatness: 0.1854, crest: -0.01057, width: 0.6897, flux: -0.05693}
    identity: {onset: 0.987, envelope: 0.9854, chroma: 0.864}
    guards: {flatness: 0.1854, hi4k: 0.1685, crest: 0.01057, air: 0.0, fill: 0.1221, shape: 0.1206, flicker: 0.0, roughness: -0.004301}
    along: 0.7144
    pull: 0.7144
    rms: 0.08251
    zero_rms: 0.06968
    downmix_rms: 0.08193
    downmix_gap_db: 0.06124
  - seed: 4
    scale: -1.5
    deltas: {rms: 0.09121, centroid: -0.217, hi4k: -0.3922, flatness: -0.02899, crest: 0.204, width: 0.5636, flux: -0.1513}
    identity: {onset: 0.9645, envelope: 0.9161, chroma: 0.8004}
    guards: {flatness: -0.02899, hi4k: -0.3922, crest: 0.204, air: 0.0, fill: 1.067, shape: 0.0, flicker: 0.0, roughness: -0.01845}
    along: -1.497
    pull: -1.062
    rms: 0.0764
    zero_rms: 0.06974
    downmix_rms: 0.07598
    downmix_gap_db: 0.04762
  - seed: 4
    scale: -1.0
    deltas: {rms: 0.07737, centroid: -0.1553, hi4k: -0.2722, flatness: -0.005107, crest: 0.1407, width: 0.3754, flux: -0.1113}
    identity: {onset: 0.9855, envelope: 0.962, chroma: 0.9679}
    guards: {flatness: -0.005107, hi4k: -0.2722, crest: 0.1407, air: 0.0, fill: 0.9308, shape: 0.0, flicker: 0.009128, roughness: -0.008544}
    along: -1.054
    pull: -1.054
    rms: 0.07535
    zero_rms: 0.06974
    downmix_rms: 0.07495
    downmix_gap_db: 0.04559
  - seed: 4
    scale: 1.0
    deltas: {rms: 0.09517, centroid: 0.1771, hi4k: 0.2341, flatness: 0.242, crest: 0.1581, width: 0.4517, flux: -0.02561}
    identity: {onset: 0.9891, envelope: 0.9672, chroma: 0.9591}
    guards: {flatness: 0.242, hi4k: 0.2341, crest: 0.1581, air: 0.0, fill: 0.8963, shape: 0.03543, flicker: 0.01357, roughness: -0.01925}
    along: 1.273
    pull: 1.273
    rms: 0.0767
    zero_rms: 0.06974
    downmix_rms: 0.07629
    downmix_gap_db: 0.0464
  - seed: 4
    scale: 1.5
    deltas: {rms: 0.1228, centroid: 0.2729, hi4k: 0.3593, flatness: 0.3794, crest: 0.2111, width: 0.696, flux: -0.02542}
    identity: {onset: 0.9735, envelope: 0.9201, chroma: 0.7368}
    guards: {flatness: 0.3794, hi4k: 0.3593, crest: 0.2111, air: 0.0, fill: 1.021, shape: 0.04562, flicker: 0.0, roughness: -0.02926}
    along: 1.962
    pull: 1.518
    rms: 0.07885
    zero_rms: 0.06974
    downmix_rms: 0.0784
    downmix_gap_db: 0.0491
  pairing: null
  songs: 4
  curve:
  - {scale: -1.5, identity: 0.8582, along: -1.776}
  - {scale: -1.0, identity: 0.9671, along: -1.239}
  - {scale: 1.0, identity: 0.9611, along: 1.035}
  - {scale: 1.5, identity: 0.8629, along: 1.584}
  heard_at: {plus: 1.5, minus: -1.5}
  effect_interval: [0.7144, 1.609]
  ranks: [1, 1]
  right_way: 1.0
  rho: 1.0
  deltas:
    plus: {rms: 0.1302, centroid: 0.211, hi4k: 0.2945, flatness: 0.3104, crest: 0.162, width: 0.4652, flux: -0.03796}
    minus: {rms: 0.09525, centroid: -0.2577, hi4k: -0.4745, flatness: -0.05124, crest: 0.1581, width: 0.223, flux: -0.1519}
  objections:
  - {gate: G5, check: flatness, scale: 1.5, within_reach: true}
  - {gate: G5, check: fill, scale: -1.5, within_reach: true}
- name: wild
  role: candidate
  status: surveyed
  failed: []
  rank: 2
  score: 0.263
  interval: null
  ties: []
  effect: {plus: 0.8447, minus: 0.7139}
  reach: {plus: 0.5311, minus: 0.5318}
  guards: {}
  gates: []
  rungs:
  - seed: 1
    scale: -1.5
    deltas: {rms: -0.01284, centroid: -0.2437, hi4k: -0.6051, flatness: -0.3747, crest: 0.1465, width: 1.447, flux: -0.3441}
    identity: {onset: 0.2417, envelope: 0.05224, chroma: 0.2588}
    guards: {flatness: -0.3747, hi4k: -0.6051, crest: 0.1465, air: 0.0, fill: -0.4017, shape: 0.0, flicker: 0.0, roughness: 0.131}
    along: -2.298
    pull: -1.294
    rms: 0.06858
    zero_rms: 0.06947
    downmix_rms: 0.06797
    downmix_gap_db: 0.07812
  - seed: 1
    scale: -1.0
    deltas: {rms: 0.01937, centroid: -0.1583, hi4k: -0.4064, flatness: 0.126, crest: 0.1617, width: 1.179, flux: -0.2721}
    identity: {onset: 0.3654, envelope: 0.1061, chroma: 0.2712}
    guards: {flatness: 0.126, hi4k: -0.4064, crest: 0.1617, air: 0.0, fill: -0.1213, shape: 0.0, flicker: 0.0, roughness: 0.1141}
    along: -1.284
    pull: -0.7621
    rms: 0.07083
    zero_rms: 0.06947
    downmix_rms: 0.07023
    downmix_gap_db: 0.07345
  - seed: 1
    scale: 1.0
    deltas: {rms: 0.05458, centroid: 0.237, hi4k: 0.2668, flatness: 0.4739, crest: 0.1477, width: 1.282, flux: -0.1665}
    identity: {onset: 0.3672, envelope: 0.001031, chroma: 0.2632}
    guards: {flatness: 0.4739, hi4k: 0.2668, crest: 0.1477, air: 0.0, fill: -0.1597, shape: 0.1155, flicker: 0.0, roughness: 0.0321}
    along: 1.606
    pull: 1.002
    rms: 0.07337
    zero_rms: 0.06947
    downmix_rms: 0.07273
    downmix_gap_db: 0.07521
  - seed: 1
    scale: 1.5
    deltas: {rms: 0.04755, centroid: 0.3336, hi4k: 0.4006, flatness: 0.1658, crest: 0.2206, width: 1.551, flux: -0.1842}
    identity: {onset: 0.2342, envelope: -0.1061, chroma: 0.2455}
    guards: {flatness: 0.1658, hi4k: 0.4006, crest: 0.2206, air: 0.0, fill: -0.4835, shape: 0.1331, flicker: 0.0, roughness: -0.001545}
    along: 2.015
    pull: 1.123
    rms: 0.07285
    zero_rms: 0.06947
    downmix_rms: 0.07218
    downmix_gap_db: 0.08
  - seed: 2
    scale: -1.5
    deltas: {rms: -0.01669, centroid: -0.265, hi4k: -0.4672, flatness: -0.3663, crest: 0.1435, width: 2.691, flux: -0.07724}
    identity: {onset: 0.6058, envelope: 0.4014, chroma: -0.179}
    guards: {flatness: -0.3663, hi4k: -0.4672, crest: 0.1435, air: 0.0, fill: -0.1635, shape: 0.0, flicker: 0.0, roughness: 0.1337}
    along: -2.003
    pull: -1.194
    rms: 0.06852
    zero_rms: 0.06967
    downmix_rms: 0.06796
    downmix_gap_db: 0.07075
  - seed: 2
    scale: -1.0
    deltas: {rms: 0.02919, centroid: -0.1901, hi4k: -0.3372, flatness: -0.2475, crest: 0.1614, width: 2.287, flux: -0.04324}
    identity: {onset: 0.6052, envelope: 0.4161, chroma: -0.1515}
    guards: {flatness: -0.2475, hi4k: -0.3372, crest: 0.1614, air: 0.0, fill: 0.1122, shape: 0.0, flicker: 0.0, roughness: 0.1388}
    along: -1.4
    pull: -0.9159
    rms: 0.07173
    zero_rms: 0.06967
    downmix_rms: 0.0712
    downmix_gap_db: 0.06449
  - seed: 2
    scale: 1.0
    deltas: {rms: 0.06355, centroid: 0.225, hi4k: 0.334, flatness: 0.07246, crest: 0.1917, width: 2.338, flux: 0.06864}
    identity: {onset: 0.6231, envelope: 0.443, chroma: -0.1463}
    guards: {flatness: 0.07246, hi4k: 0.334, crest: 0.1917, air: 0.0, fill: 0.0717, shape: 0.09335, flicker: 0.0, roughness: 0.06139}
    along: 1.575
    pull: 1.024
    rms: 0.07424
    zero_rms: 0.06967
    downmix_rms: 0.07368
    downmix_gap_db: 0.06524
  - seed: 2
    scale: 1.5
    deltas: {rms: 0.04193, centroid: 0.3546, hi4k: 0.524, flatness: 0.119, crest: 0.3006, width: 2.699, flux: 0.08818}
    identity: {onset: 0.6249, envelope: 0.4852, chroma: -0.1767}
    guards: {flatness: 0.119, hi4k: 0.524, crest: 0.3006, air: 0.0, fill: -0.2472, shape: 0.0967, flicker: 0.0, roughness: 0.02165}
    along: 2.461
    pull: 1.198
    rms: 0.07265
    zero_rms: 0.06967
    downmix_rms: 0.07206
    downmix_gap_db: 0.07089
  - seed: 3
    scale: -1.5
    deltas: {rms: -0.01122, centroid: -0.3994, hi4k: -0.5731, flatness: -0.4769, crest: -0.1437, width: 2.461, flux: -0.2758}
    identity: {onset: 0.8737, envelope: 0.9427, chroma: 0.3238}
    guards: {flatness: -0.4769, hi4k: -0.5731, crest: 0.1437, air: 0.0, fill: -0.1501, shape: 0.0, flicker: 0.0, roughness: 0.0548}
    along: -3.002
    pull: -1.776
    rms: 0.06891
    zero_rms: 0.06968
    downmix_rms: 0.06818
    downmix_gap_db: 0.09198
  - seed: 3
    scale: -1.0
    deltas: {rms: 0.04757, centroid: -0.3209, hi4k: -0.4446, flatness: -0.2753, crest: -0.1166, width: 2.206, flux: -0.2381}
    identity: {onset: 0.9132, envelope: 0.9499, chroma: 0.3715}
    guards: {flatness: -0.2753, hi4k: -0.4446, crest: 0.1166, air: 0.0, fill: 0.0544, shape: 0.0, flicker: 0.0, roughness: 0.04239}
    along: -2.327
    pull: -1.587
    rms: 0.07308
    zero_rms: 0.06968
    downmix_rms: 0.07235
    downmix_gap_db: 0.08675
  - seed: 3
    scale: 1.0
    deltas: {rms: 0.07327, centroid: 0.1284, hi4k: 0.2591, flatness: 0.00363, crest: -0.03799, width: 2.141, flux: -0.1086}
    identity: {onset: 0.9033, envelope: 0.9414, chroma: 0.3606}
    guards: {flatness: 0.00363, hi4k: 0.2591, crest: 0.03799, air: 0.0, fill: -0.004461, shape: 0.06457, flicker: 0.0, roughness: 0.006535}
    along: 0.8323
    pull: 0.641
    rms: 0.07498
    zero_rms: 0.06968
    downmix_rms: 0.07425
    downmix_gap_db: 0.08546
  - seed: 3
    scale: 1.5
    deltas: {rms: 0.03398, centroid: 0.2728, hi4k: 0.4657, flatness: 0.07217, crest: 0.01835, width: 2.31, flux: -0.08624}
    identity: {onset: 0.8529, envelope: 0.9136, chroma: 0.3036}
    guards: {flatness: 0.07217, hi4k: 0.4657, crest: 0.01835, air: 0.0, fill: -0.2626, shape: 0.0605, flicker: 0.0, roughness: -0.02223}
    along: 1.802
    pull: 1.323
    rms: 0.07209
    zero_rms: 0.06968
    downmix_rms: 0.07136
    downmix_gap_db: 0.08884
  - seed: 4
    scale: -1.5
    deltas: {rms: -0.09108, centroid: -0.1922, hi4k: -0.455, flatness: -0.4084, crest: 0.2288, width: 1.197, flux: -0.2934}
    identity: {onset: 0.5788, envelope: 0.6294, chroma: -0.4739}
    guards: {flatness: -0.4084, hi4k: -0.455, crest: 0.2288, air: 0.0, fill: 1.187, shape: 0.0, flicker: 0.0, roughness: 0.008825}
    along: -1.829
    pull: -0.9397
    rms: 0.06367
    zero_rms: 0.06974
    downmix_rms: 0.06326
    downmix_gap_db: 0.05511
  - seed: 4
    scale: -1.0
    deltas: {rms: -0.03253, centroid: -0.1061, hi4k: -0.2818, flatness: 0.03605, crest: 0.2682, width: 1.226, flux: -0.2294}
    identity: {onset: 0.4566, envelope: 0.6329, chroma: -0.4641}
    guards: {flatness: 0.03605, hi4k: -0.2818, crest: 0.2682, air: 0.0, fill: 1.335, shape: 0.0, flicker: 0.0, roughness: 0.007643}
    along: -0.8668
    pull: -0.4508
    rms: 0.06751
    zero_rms: 0.06974
    downmix_rms: 0.06708
    downmix_gap_db: 0.05549
  - seed: 4
    scale: 1.0
    deltas: {rms: 0.01383, centroid: 0.3052, hi4k: 0.3617, flatness: 0.3314, crest: 0.2752, width: 1.411, flux: -0.1197}
    identity: {onset: 0.5164, envelope: 0.607, chroma: -0.4411}
    guards: {flatness: 0.3314, hi4k: 0.3617, crest: 0.2752, air: 0.0, fill: 1.302, shape: 0.09233, flicker: 0.0, roughness: -0.04746}
    along: 2.027
    pull: 1.125
    rms: 0.07071
    zero_rms: 0.06974
    downmix_rms: 0.07024
    downmix_gap_db: 0.0579
  - seed: 4
    scale: 1.5
    deltas: {rms: -0.007734, centroid: 0.4088, hi4k: 0.5005, flatness: 0.073, crest: 0.256, width: 1.471, flux: -0.1204}
    identity: {onset: 0.5712, envelope: 0.5835, chroma: -0.4336}
    guards: {flatness: 0.073, hi4k: 0.5005, crest: 0.256, air: 0.0, fill: 1.147, shape: 0.1049, flicker: 0.0, roughness: -0.08796}
    along: 2.471
    pull: 1.357
    rms: 0.0692
    zero_rms: 0.06974
    downmix_rms: 0.06874
    downmix_gap_db: 0.0587
  pairing: null
  songs: 4
  curve:
  - {scale: -1.5, identity: 0.03993, along: -2.151}
  - {scale: -1.0, identity: 0.05987, along: -1.342}
  - {scale: 1.0, identity: 0.05847, along: 1.591}
  - {scale: 1.5, identity: 0.0344, along: 2.238}
  heard_at: {plus: 1.0, minus: -1.0}
  effect_interval: [0.296, 0.9082]
  ranks: [2, 2]
  right_way: 1.0
  rho: 1.0
  deltas:
    plus: {rms: 0.03795, centroid: 0.3441, hi4k: 0.4831, flatness: 0.096, crest: 0.2383, width: 1.931, flux: -0.1033}
    minus: {rms: -0.01476, centroid: -0.2544, hi4k: -0.5201, flatness: -0.3915, crest: 0.145, width: 1.954, flux: -0.2846}
  objections:
  - {gate: G5, check: fill, scale: 1.0, within_reach: false}
  - {gate: G5, check: fill, scale: -1.0, within_reach: false}
rearranges: false
listen_seeds: []
limits:
  median_level_db: 8
  seed_level_db: 14
  min_rho: 0.8
  min_sign_share: 0.6667
  median_identity: {onset: 0.5, envelope: 0.5, chroma: 0.5}
  seed_identity: {onset: 0.1, envelope: 0.1, chroma: 0.1}
  guards: {flatness: 0.3, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
  guard_seed_factor: 2
  must_not_move: {}
  min_effect: 0.25
  seed_noise: null
  flip_seeds: 5
  half_score_effect: 2
other_songs: 0.1215
measure: spectrum
step_words: audible steps
keep: 0.5
may_move: []
songs: 4
direction: {rms: 0.0, centroid: 0.7643, hi4k: 0.556, flatness: 0.272, crest: 0.06125, width: 0.0159, flux: 0.1692}
right_way: 1.0
