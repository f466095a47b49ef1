score:
  sweep: ranking
  contract: 2
  contract_name: paired
  axis:
    direction: {rms: 0.0, centroid: 0.78, hi4k: 0.5173, flatness: 0.2618, crest: 0.1437, width: 0.03794, flux: 0.1826}
    p: 0.03125
    p_paired: 0.25
    guard_limits: {flatness: 0.3365, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    gate: {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
    measure: spectrum
    steps: {rms: 0.345, centroid: 0.182, hi4k: 0.405, flatness: 0.405, crest: 0.182, width: 2.0, flux: 0.223}
    audible: true
  'null':
    n: 125
    e95: 0.3404
    percentiles: [0.008863, 0.008863, 0.008863, 0.008863, 0.01581, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.0161, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136,
      0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.04136, 0.08896, 0.1604, 0.1604, 0.1604, 0.1604, 0.1604, 0.1604, 0.1604, 0.1604, 0.1604,
      0.1715, 0.1743, 0.1743, 0.1743, 0.1743, 0.1743, 0.1743, 0.1743, 0.1743, 0.1743, 0.1833, 0.219, 0.219, 0.219, 0.219, 0.219, 0.219, 0.219, 0.219, 0.219, 0.219, 0.2293, 0.2313, 0.2313, 0.2313, 0.2313,
      0.2313, 0.2313, 0.2313, 0.2313, 0.2548, 0.2548, 0.2548, 0.2548, 0.2548, 0.2548, 0.2548, 0.2548, 0.2548, 0.2569, 0.2675, 0.2675, 0.2675, 0.2675, 0.2675, 0.2675, 0.2675, 0.2734, 0.3404, 0.3404, 0.3404,
      0.342, 0.3808, 0.3808, 0.3808, 0.3808]
  retrain_floor: 0.08084
  candidates:
  - name: base
    role: baseline
    status: passed
    failed: []
    rank: 3
    score: 0.5006
    interval: null
    ties: []
    effect: {plus: 2.005, minus: 2.058}
    reach: {plus: 1.0, minus: 1.0}
    guards: {flatness: 0.1976, hi4k: 0.3996, crest: 0.06238, air: 0.0, fill: 0.0325, shape: 0.004613, flicker: 0.0, roughness: 0.009858}
    gates:
    - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
    - {name: G1, state: pass, check: level, value: -23.28, limit: -60, margin: 0.612}
    - {name: G2, state: pass, check: median, value: 0.2253, limit: 8, margin: 0.9718}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: envelope, value: 0.9943, limit: 0.9, margin: 0.1048}
    - {name: G5, state: pass, check: flatness, value: 0.1976, limit: 0.3365, margin: 0.4128}
    - {name: G6, state: pass, check: seed noise, value: 2.005, limit: 0.3404, margin: 4.889}
    - {name: G7, state: pass, check: level, value: -23.32, limit: -60, margin: 0.6113}
    rungs:
    - seed: 1
      scale: -1.0
      deltas: {rms: -0.01333, centroid: -0.2913, hi4k: -0.45, flatness: -0.2372, crest: 0.005893, width: -0.03576, flux: -0.08352}
      identity: {onset: 0.9986, envelope: 0.9988, chroma: 0.9998}
      guards: {flatness: -0.2372, hi4k: -0.45, crest: 0.005893, air: 0.0, fill: 0.0281, shape: 0.0, flicker: 0.0, roughness: 0.01665}
      along: -2.041
      pull: -2.041
      rms: 0.06853
      zero_rms: 0.06945
      downmix_rms: 0.06742
      downmix_gap_db: 0.1408
    - seed: 2
      scale: -1.0
      deltas: {rms: -0.01565, centroid: -0.2929, hi4k: -0.4457, flatness: -0.2009, crest: -0.02717, width: -0.3285, flux: -0.0931}
      identity: {onset: 0.9985, envelope: 0.9995, chroma: 0.9931}
      guards: {flatness: -0.2009, hi4k: -0.4457, crest: 0.02717, air: 0.0, fill: 0.0325, shape: 0.0, flicker: 0.0, roughness: 0.009858}
      along: -2.058
      pull: -2.058
      rms: 0.06863
      zero_rms: 0.06972
      downmix_rms: 0.06816
      downmix_gap_db: 0.06081
    - seed: 3
      scale: -1.0
      deltas: {rms: -0.01187, centroid: -0.2926, hi4k: -0.4482, flatness: -0.2106, crest: -0.04707, width: -0.1387, flux: -0.08791}
      identity: {onset: 0.9988, envelope: 0.9988, chroma: 0.9995}
      guards: {flatness: -0.2106, hi4k: -0.4482, crest: 0.04707, air: 0.0, fill: 0.05136, shape: 0.0, flicker: 0.0, roughness: 0.008986}
      along: -2.075
      pull: -2.075
      rms: 0.06886
      zero_rms: 0.06968
      downmix_rms: 0.06827
      downmix_gap_db: 0.07508
    - seed: 1
      scale: -0.5
      deltas: {rms: -0.008045, centroid: -0.1471, hi4k: -0.2198, flatness: -0.1302, crest: 0.003758, width: -0.01388, flux: -0.04043}
      identity: {onset: 0.9997, envelope: 0.9996, chroma: 1.0}
      guards: {flatness: -0.1302, hi4k: -0.2198, crest: 0.003758, air: 0.0, fill: 0.01242, shape: 0.0, flicker: 0.0, roughness: 0.009675}
      along: -1.026
      pull: -1.026
      rms: 0.06889
      zero_rms: 0.06945
      downmix_rms: 0.06778
      downmix_gap_db: 0.1415
    - seed: 2
      scale: -0.5
      deltas: {rms: -0.009797, centroid: -0.1476, hi4k: -0.2175, flatness: -0.104, crest: -0.02228, width: -0.1682, flux: -0.04506}
      identity: {onset: 0.9996, envelope: 0.9998, chroma: 0.9981}
      guards: {flatness: -0.104, hi4k: -0.2175, crest: 0.02228, air: 0.0, fill: 0.01629, shape: 0.0, flicker: 0.0, roughness: 0.00556}
      along: -1.035
      pull: -1.035
      rms: 0.06904
      zero_rms: 0.06972
      downmix_rms: 0.06854
      downmix_gap_db: 0.06309
    - seed: 3
      scale: -0.5
      deltas: {rms: -0.006876, centroid: -0.1476, hi4k: -0.2189, flatness: -0.06273, crest: -0.04824, width: -0.07139, flux: -0.04255}
      identity: {onset: 0.9997, envelope: 0.9996, chroma: 0.9998}
      guards: {flatness: -0.06273, hi4k: -0.2189, crest: 0.04824, air: 0.0, fill: 0.02098, shape: 0.0, flicker: 0.0, roughness: 0.005419}
      along: -1.027
      pull: -1.027
      rms: 0.06921
      zero_rms: 0.06968
      downmix_rms: 0.0686
      downmix_gap_db: 0.07625
    - seed: 1
      scale: 0.5
      deltas: {rms: 0.01024, centroid: 0.147, hi4k: 0.2078, flatness: 0.09912, crest: 0.004631, width: 2.115e-05, flux: 0.03748}
      identity: {onset: 0.9997, envelope: 0.999, chroma: 0.9999}
      guards: {flatness: 0.09912, hi4k: 0.2078, crest: 0.004631, air: 0.0, fill: -0.008312, shape: 0.00237, flicker: 0.0, roughness: -0.01346}
      along: 0.9937
      pull: 0.9937
      rms: 0.07016
      zero_rms: 0.06945
      downmix_rms: 0.06902
      downmix_gap_db: 0.1419
    - seed: 2
      scale: 0.5
      deltas: {rms: 0.01246, centroid: 0.1467, hi4k: 0.2053, flatness: 0.1096, crest: 0.03587, width: 0.1747, flux: 0.04194}
      identity: {onset: 0.9997, envelope: 0.9996, chroma: 0.9975}
      guards: {flatness: 0.1096, hi4k: 0.2053, crest: 0.03587, air: 0.0, fill: -0.01173, shape: 0.002315, flicker: 0.0, roughness: -0.007303}
      along: 1.028
      pull: 1.028
      rms: 0.07059
      zero_rms: 0.06972
      downmix_rms: 0.07004
      downmix_gap_db: 0.06827
    - seed: 3
      scale: 0.5
      deltas: {rms: 0.008858, centroid: 0.147, hi4k: 0.2067, flatness: 0.0637, crest: 0.06743, width: 0.07354, flux: 0.03935}
      identity: {onset: 0.9997, envelope: 0.999, chroma: 0.9998}
      guards: {flatness: 0.0637, hi4k: 0.2067, crest: 0.06743, air: 0.0, fill: -0.01632, shape: 0.002257, flicker: 0.0, roughness: -0.008804}
      along: 1.022
      pull: 1.022
      rms: 0.0703
      zero_rms: 0.06968
      downmix_rms: 0.06967
      downmix_gap_db: 0.07883
    - seed: 1
      scale: 1.0
      deltas: {rms: 0.02593, centroid: 0.2905, hi4k: 0.4019, flatness: 0.2268, crest: 0.05209, width: -0.02369, flux: 0.07185}
      identity: {onset: 0.9989, envelope: 0.9943, chroma: 0.9995}
      guards: {flatness: 0.2268, hi4k: 0.4019, crest: 0.05209, air: 0.0, fill: -0.01514, shape: 0.00473, flicker: 0.0, roughness: -0.03209}
      along: 2.005
      pull: 2.005
      rms: 0.07127
      zero_rms: 0.06945
      downmix_rms: 0.07012
      downmix_gap_db: 0.1412
    - seed: 2
      scale: 1.0
      deltas: {rms: 0.03057, centroid: 0.2894, hi4k: 0.3969, flatness: 0.1976, crest: 0.09391, width: 0.3524, flux: 0.08069}
      identity: {onset: 0.9988, envelope: 0.9979, chroma: 0.9885}
      guards: {flatness: 0.1976, hi4k: 0.3969, crest: 0.09391, air: 0.0, fill: -0.02224, shape: 0.004613, flicker: 0.0, roughness: -0.01692}
      along: 2.022
      pull: 2.022
      rms: 0.07188
      zero_rms: 0.06972
      downmix_rms: 0.07129
      downmix_gap_db: 0.07112
    - seed: 3
      scale: 1.0
      deltas: {rms: 0.02321, centroid: 0.2903, hi4k: 0.3996, flatness: 0.1869, crest: 0.06238, width: 0.1454, flux: 0.07543}
      identity: {onset: 0.9988, envelope: 0.9942, chroma: 0.9988}
      guards: {flatness: 0.1869, hi4k: 0.3996, crest: 0.06238, air: 0.0, fill: -0.02947, shape: 0.004496, flicker: 0.0, roughness: -0.02382}
      along: 1.989
      pull: 1.989
      rms: 0.07132
      zero_rms: 0.06968
      downmix_rms: 0.07066
      downmix_gap_db: 0.08014
    pairing: null
    end_effect: {plus: 2.005, minus: 2.058}
    curve:
    - {scale: -1.0, identity: 0.9986, along: -2.058}
    - {scale: -0.5, identity: 0.9996, along: -1.027}
    - {scale: 0.5, identity: 0.999, along: 1.022}
    - {scale: 1.0, identity: 0.9943, along: 2.005}
  - name: retrained
    role: floor
    status: passed
    failed: []
    rank: 2
    score: 0.511
    interval: null
    ties: []
    effect: {plus: 2.09, minus: 2.14}
    reach: {plus: 1.0, minus: 1.0}
    guards: {flatness: 0.2044, hi4k: 0.4144, crest: 0.06558, air: 0.0, fill: 0.03458, shape: 0.004798, flicker: 0.0, roughness: 0.01016}
    gates:
    - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
    - {name: G1, state: pass, check: level, value: -23.28, limit: -60, margin: 0.6119}
    - {name: G2, state: pass, check: median, value: 0.2392, limit: 8, margin: 0.9701}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: envelope, value: 0.9936, limit: 0.9, margin: 0.104}
    - {name: G5, state: pass, check: flatness, value: 0.2044, limit: 0.3365, margin: 0.3927}
    - {name: G6, state: pass, check: seed noise, value: 2.09, limit: 0.3404, margin: 5.14}
    - {name: G7, state: pass, check: level, value: -23.32, limit: -60, margin: 0.6113}
    rungs:
    - seed: 1
      scale: -1.0
      deltas: {rms: -0.01358, centroid: -0.3026, hi4k: -0.4689, flatness: -0.2454, crest: 0.005988, width: -0.03782, flux: -0.08711}
      identity: {onset: 0.9985, envelope: 0.9988, chroma: 0.9998}
      guards: {flatness: -0.2454, hi4k: -0.4689, crest: 0.005988, air: 0.0, fill: 0.02846, shape: 0.0, flicker: 0.0, roughness: 0.01713}
      along: -2.122
      pull: -2.122
      rms: 0.06851
      zero_rms: 0.06945
      downmix_rms: 0.06741
      downmix_gap_db: 0.1407
    - seed: 2
      scale: -1.0
      deltas: {rms: -0.01628, centroid: -0.3043, hi4k: -0.4643, flatness: -0.2083, crest: -0.02728, width: -0.3411, flux: -0.09708}
      identity: {onset: 0.9984, envelope: 0.9994, chroma: 0.9926}
      guards: {flatness: -0.2083, hi4k: -0.4643, crest: 0.02728, air: 0.0, fill: 0.03458, shape: 0.0, flicker: 0.0, roughness: 0.01016}
      along: -2.14
      pull: -2.14
      rms: 0.06859
      zero_rms: 0.06972
      downmix_rms: 0.06811
      downmix_gap_db: 0.06063
    - seed: 3
      scale: -1.0
      deltas: {rms: -0.01227, centroid: -0.304, hi4k: -0.467, flatness: -0.2221, crest: -0.04689, width: -0.1439, flux: -0.09174}
      identity: {onset: 0.9987, envelope: 0.9987, chroma: 0.9994}
      guards: {flatness: -0.2221, hi4k: -0.467, crest: 0.04689, air: 0.0, fill: 0.0518, shape: 0.0, flicker: 0.0, roughness: 0.009219}
      along: -2.158
      pull: -2.158
      rms: 0.06883
      zero_rms: 0.06968
      downmix_rms: 0.06824
      downmix_gap_db: 0.07499
    - seed: 1
      scale: -0.5
      deltas: {rms: -0.00792, centroid: -0.153, hi4k: -0.2288, flatness: -0.1352, crest: 0.003906, width: -0.01464, flux: -0.04203}
      identity: {onset: 0.9996, envelope: 0.9995, chroma: 0.9999}
      guards: {flatness: -0.1352, hi4k: -0.2288, crest: 0.003906, air: 0.0, fill: 0.01284, shape: 0.0, flicker: 0.0, roughness: 0.009997}
      along: -1.067
      pull: -1.067
      rms: 0.0689
      zero_rms: 0.06945
      downmix_rms: 0.06779
      downmix_gap_db: 0.1415
    - seed: 2
      scale: -0.5
      deltas: {rms: -0.009498, centroid: -0.1534, hi4k: -0.2265, flatness: -0.1085, crest: -0.02293, width: -0.1748, flux: -0.04702}
      identity: {onset: 0.9996, envelope: 0.9998, chroma: 0.9979}
      guards: {flatness: -0.1085, hi4k: -0.2265, crest: 0.02293, air: 0.0, fill: 0.01611, shape: 0.0, flicker: 0.0, roughness: 0.00575}
      along: -1.077
      pull: -1.077
      rms: 0.06906
      zero_rms: 0.06972
      downmix_rms: 0.06856
      downmix_gap_db: 0.063
    - seed: 3
      scale: -0.5
      deltas: {rms: -0.007451, centroid: -0.1535, hi4k: -0.2279, flatness: -0.06862, crest: -0.04931, width: -0.07416, flux: -0.04414}
      identity: {onset: 0.9997, envelope: 0.9995, chroma: 0.9998}
      guards: {flatness: -0.06862, hi4k: -0.2279, crest: 0.04931, air: 0.0, fill: 0.02367, shape: 0.0, flicker: 0.0, roughness: 0.005593}
      along: -1.07
      pull: -1.07
      rms: 0.06917
      zero_rms: 0.06968
      downmix_rms: 0.06856
      downmix_gap_db: 0.0762
    - seed: 1
      scale: 0.5
      deltas: {rms: 0.01039, centroid: 0.1528, hi4k: 0.2158, flatness: 0.1039, crest: 0.005429, width: -0.0004044, flux: 0.03895}
      identity: {onset: 0.9997, envelope: 0.9989, chroma: 0.9999}
      guards: {flatness: 0.1039, hi4k: 0.2158, crest: 0.005429, air: 0.0, fill: -0.009082, shape: 0.002466, flicker: 0.0, roughness: -0.01409}
      along: 1.034
      pull: 1.034
      rms: 0.07017
      zero_rms: 0.06945
      downmix_rms: 0.06903
      downmix_gap_db: 0.1419
    - seed: 2
      scale: 0.5
      deltas: {rms: 0.01245, centroid: 0.1525, hi4k: 0.2133, flatness: 0.1145, crest: 0.0374, width: 0.1819, flux: 0.04352}
      identity: {onset: 0.9997, envelope: 0.9996, chroma: 0.9973}
      guards: {flatness: 0.1145, hi4k: 0.2133, crest: 0.0374, air: 0.0, fill: -0.01232, shape: 0.0024, flicker: 0.0, roughness: -0.007638}
      along: 1.069
      pull: 1.069
      rms: 0.07059
      zero_rms: 0.06972
      downmix_rms: 0.07004
      downmix_gap_db: 0.06838
    - seed: 3
      scale: 0.5
      deltas: {rms: 0.009703, centroid: 0.1528, hi4k: 0.2147, flatness: 0.06589, crest: 0.06727, width: 0.07648, flux: 0.04083}
      identity: {onset: 0.9997, envelope: 0.9989, chroma: 0.9997}
      guards: {flatness: 0.06589, hi4k: 0.2147, crest: 0.06727, air: 0.0, fill: -0.01543, shape: 0.002339, flicker: 0.0, roughness: -0.009264}
      along: 1.06
      pull: 1.06
      rms: 0.07036
      zero_rms: 0.06968
      downmix_rms: 0.06973
      downmix_gap_db: 0.07889
    - seed: 1
      scale: 1.0
      deltas: {rms: 0.02754, centroid: 0.3018, hi4k: 0.4168, flatness: 0.2369, crest: 0.0646, width: -0.02701, flux: 0.07446}
      identity: {onset: 0.9988, envelope: 0.9936, chroma: 0.9995}
      guards: {flatness: 0.2369, hi4k: 0.4168, crest: 0.0646, air: 0.0, fill: -0.01596, shape: 0.004914, flicker: 0.0, roughness: -0.03383}
      along: 2.09
      pull: 2.09
      rms: 0.07139
      zero_rms: 0.06945
      downmix_rms: 0.07024
      downmix_gap_db: 0.1411
    - seed: 2
      scale: 1.0
      deltas: {rms: 0.03225, centroid: 0.3005, hi4k: 0.4116, flatness: 0.2044, crest: 0.09971, width: 0.3664, flux: 0.08354}
      identity: {onset: 0.9987, envelope: 0.9976, chroma: 0.9875}
      guards: {flatness: 0.2044, hi4k: 0.4116, crest: 0.09971, air: 0.0, fill: -0.02296, shape: 0.004798, flicker: 0.0, roughness: -0.01781}
      along: 2.1
      pull: 2.1
      rms: 0.072
      zero_rms: 0.06972
      downmix_rms: 0.07141
      downmix_gap_db: 0.07135
    - seed: 3
      scale: 1.0
      deltas: {rms: 0.0245, centroid: 0.3015, hi4k: 0.4144, flatness: 0.1977, crest: 0.06558, width: 0.1508, flux: 0.07815}
      identity: {onset: 0.9986, envelope: 0.9935, chroma: 0.9986}
      guards: {flatness: 0.1977, hi4k: 0.4144, crest: 0.06558, air: 0.0, fill: -0.02982, shape: 0.004671, flicker: 0.0, roughness: -0.02541}
      along: 2.068
      pull: 2.068
      rms: 0.07141
      zero_rms: 0.06968
      downmix_rms: 0.07076
      downmix_gap_db: 0.08024
    pairing:
      verdict: tie
      differences:
        effect: {mean: 0.08084, sd: 0.004234, agreement: 1.0}
        along_plus: {mean: 0.08084, sd: 0.004234, agreement: 1.0}
        rms_plus: {mean: 0.00153, sd: 0.0002074, agreement: 1.0}
        along_minus: {mean: -0.08182, sd: 0.001388, agreement: 1.0}
        rms_minus: {mean: -0.0004226, sd: 0.0001882, agreement: null}
    end_effect: {plus: 2.09, minus: 2.14}
    curve:
    - {scale: -1.0, identity: 0.9985, along: -2.14}
    - {scale: -0.5, identity: 0.9995, along: -1.07}
    - {scale: 0.5, identity: 0.9989, along: 1.06}
    - {scale: 1.0, identity: 0.9936, along: 2.09}
  - name: strong
    role: candidate
    status: passed
    failed: []
    rank: 1
    score: 0.5804
    interval: null
    ties: []
    effect: {plus: 2.766, minus: 2.864}
    reach: {plus: 1.0, minus: 1.0}
    guards: {flatness: 0.2822, hi4k: 0.543, crest: 0.1194, air: 0.0, fill: 0.05048, shape: 0.00645, flicker: 0.0, roughness: 0.01264}
    gates:
    - {name: G0, state: pass, check: p, value: 0.03125, limit: 0.05, margin: 0.375}
    - {name: G1, state: pass, check: level, value: -23.31, limit: -60, margin: 0.6115}
    - {name: G2, state: pass, check: median, value: 0.3792, limit: 8, margin: 0.9526}
    - {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
    - {name: G4, state: pass, check: envelope, value: 0.9852, limit: 0.9, margin: 0.09463}
    - {name: G5, state: pass, check: flatness, value: 0.2822, limit: 0.3365, margin: 0.1613}
    - {name: G6, state: pass, check: seed noise, value: 2.766, limit: 0.3404, margin: 7.126}
    - {name: G7, state: pass, check: level, value: -23.36, limit: -60, margin: 0.6106}
    rungs:
    - seed: 1
      scale: -1.0
      deltas: {rms: -0.01646, centroid: -0.4024, hi4k: -0.6405, flatness: -0.3122, crest: 0.006403, width: -0.05663, flux: -0.1198}
      identity: {onset: 0.9971, envelope: 0.9983, chroma: 0.9997}
      guards: {flatness: -0.3122, hi4k: -0.6405, crest: 0.006403, air: 0.0, fill: 0.04309, shape: 0.0, flicker: 0.0, roughness: 0.02083}
      along: -2.839
      pull: -2.839
      rms: 0.06831
      zero_rms: 0.06945
      downmix_rms: 0.06722
      downmix_gap_db: 0.1401
    - seed: 2
      scale: -1.0
      deltas: {rms: -0.02022, centroid: -0.4055, hi4k: -0.6346, flatness: -0.2719, crest: -0.02718, width: -0.4511, flux: -0.1335}
      identity: {onset: 0.9969, envelope: 0.9991, chroma: 0.9877}
      guards: {flatness: -0.2719, hi4k: -0.6346, crest: 0.02718, air: 0.0, fill: 0.05048, shape: 0.0, flicker: 0.0, roughness: 0.01264}
      along: -2.864
      pull: -2.864
      rms: 0.06832
      zero_rms: 0.06972
      downmix_rms: 0.06786
      downmix_gap_db: 0.05911
    - seed: 3
      scale: -1.0
      deltas: {rms: -0.01489, centroid: -0.4048, hi4k: -0.6382, flatness: -0.3007, crest: -0.04557, width: -0.1892, flux: -0.1262}
      identity: {onset: 0.9977, envelope: 0.9982, chroma: 0.999}
      guards: {flatness: -0.3007, hi4k: -0.6382, crest: 0.04557, air: 0.0, fill: 0.0763, shape: 0.0, flicker: 0.0, roughness: 0.01107}
      along: -2.887
      pull: -2.887
      rms: 0.06865
      zero_rms: 0.06968
      downmix_rms: 0.06807
      downmix_gap_db: 0.07422
    - seed: 1
      scale: -0.5
      deltas: {rms: -0.01035, centroid: -0.2053, hi4k: -0.3108, flatness: -0.1768, crest: 0.004842, width: -0.02193, flux: -0.05735}
      identity: {onset: 0.9993, envelope: 0.9993, chroma: 0.9999}
      guards: {flatness: -0.1768, hi4k: -0.3108, crest: 0.004842, air: 0.0, fill: 0.0183, shape: 0.0, flicker: 0.0, roughness: 0.01273}
      along: -1.435
      pull: -1.435
      rms: 0.06873
      zero_rms: 0.06945
      downmix_rms: 0.06762
      downmix_gap_db: 0.1412
    - seed: 2
      scale: -0.5
      deltas: {rms: -0.01274, centroid: -0.2061, hi4k: -0.3076, flatness: -0.1416, crest: -0.02665, width: -0.2333, flux: -0.06401}
      identity: {onset: 0.9993, envelope: 0.9997, chroma: 0.9964}
      guards: {flatness: -0.1416, hi4k: -0.3076, crest: 0.02665, air: 0.0, fill: 0.01959, shape: 0.0, flicker: 0.0, roughness: 0.007405}
      along: -1.446
      pull: -1.446
      rms: 0.06883
      zero_rms: 0.06972
      downmix_rms: 0.06834
      downmix_gap_db: 0.06215
    - seed: 3
      scale: -0.5
      deltas: {rms: -0.009097, centroid: -0.2061, hi4k: -0.3094, flatness: -0.122, crest: -0.0484, width: -0.09888, flux: -0.06029}
      identity: {onset: 0.9994, envelope: 0.9993, chroma: 0.9997}
      guards: {flatness: -0.122, hi4k: -0.3094, crest: 0.0484, air: 0.0, fill: 0.03331, shape: 0.0, flicker: 0.0, roughness: 0.00701}
      along: -1.447
      pull: -1.447
      rms: 0.06905
      zero_rms: 0.06968
      downmix_rms: 0.06845
      downmix_gap_db: 0.07577
    - seed: 1
      scale: 0.5
      deltas: {rms: 0.01566, centroid: 0.205, hi4k: 0.2872, flatness: 0.1494, crest: 0.01824, width: -0.005916, flux: 0.05151}
      identity: {onset: 0.9994, envelope: 0.9978, chroma: 0.9998}
      guards: {flatness: 0.1494, hi4k: 0.2872, crest: 0.01824, air: 0.0, fill: -0.01176, shape: 0.003314, flicker: 0.0, roughness: -0.02022}
      along: 1.398
      pull: 1.398
      rms: 0.07054
      zero_rms: 0.06945
      downmix_rms: 0.0694
      downmix_gap_db: 0.1417
    - seed: 2
      scale: 0.5
      deltas: {rms: 0.019, centroid: 0.2044, hi4k: 0.2837, flatness: 0.1495, crest: 0.05327, width: 0.2457, flux: 0.05779}
      identity: {onset: 0.9994, envelope: 0.9992, chroma: 0.9948}
      guards: {flatness: 0.1495, hi4k: 0.2837, crest: 0.05327, air: 0.0, fill: -0.01691, shape: 0.003231, flicker: 0.0, roughness: -0.01084}
      along: 1.429
      pull: 1.429
      rms: 0.07105
      zero_rms: 0.06972
      downmix_rms: 0.07049
      downmix_gap_db: 0.06939
    - seed: 3
      scale: 0.5
      deltas: {rms: 0.01413, centroid: 0.2049, hi4k: 0.2856, flatness: 0.1053, crest: 0.06579, width: 0.1027, flux: 0.05417}
      identity: {onset: 0.9994, envelope: 0.9978, chroma: 0.9995}
      guards: {flatness: 0.1053, hi4k: 0.2856, crest: 0.06579, air: 0.0, fill: -0.02143, shape: 0.003152, flicker: 0.0, roughness: -0.01385}
      along: 1.409
      pull: 1.409
      rms: 0.07067
      zero_rms: 0.06968
      downmix_rms: 0.07003
      downmix_gap_db: 0.07936
    - seed: 1
      scale: 1.0
      deltas: {rms: 0.04365, centroid: 0.4009, hi4k: 0.5463, flatness: 0.3319, crest: 0.1465, width: -0.06996, flux: 0.09686}
      identity: {onset: 0.998, envelope: 0.9852, chroma: 0.9988}
      guards: {flatness: 0.3319, hi4k: 0.5463, crest: 0.1465, air: 0.0, fill: -0.02034, shape: 0.0066, flicker: 0.0, roughness: -0.05106}
      along: 2.824
      pull: 2.824
      rms: 0.07254
      zero_rms: 0.06945
      downmix_rms: 0.07139
      downmix_gap_db: 0.1397
    - seed: 2
      scale: 1.0
      deltas: {rms: 0.05145, centroid: 0.3987, hi4k: 0.5392, flatness: 0.2673, crest: 0.1194, width: 0.4916, flux: 0.1092}
      identity: {onset: 0.9978, envelope: 0.9944, chroma: 0.975}
      guards: {flatness: 0.2673, hi4k: 0.5392, crest: 0.1194, air: 0.0, fill: -0.02814, shape: 0.00645, flicker: 0.0, roughness: -0.02667}
      along: 2.764
      pull: 2.764
      rms: 0.0734
      zero_rms: 0.06972
      downmix_rms: 0.07278
      downmix_gap_db: 0.07343
    - seed: 3
      scale: 1.0
      deltas: {rms: 0.04038, centroid: 0.4002, hi4k: 0.543, flatness: 0.2822, crest: 0.1112, width: 0.1962, flux: 0.1019}
      identity: {onset: 0.9976, envelope: 0.9847, chroma: 0.9969}
      guards: {flatness: 0.2822, hi4k: 0.543, crest: 0.1112, air: 0.0, fill: -0.03785, shape: 0.006272, flicker: 0.0, roughness: -0.04321}
      along: 2.766
      pull: 2.766
      rms: 0.07256
      zero_rms: 0.06968
      downmix_rms: 0.07188
      downmix_gap_db: 0.08108
    pairing:
      verdict: better
      differences:
        effect: {mean: 0.7796, sd: 0.03917, agreement: 1.0}
        along_plus: {mean: 0.7796, sd: 0.03917, agreement: 1.0}
        rms_plus: {mean: 0.01859, sd: 0.002004, agreement: 1.0}
        along_minus: {mean: -0.8054, sd: 0.007522, agreement: 1.0}
        rms_minus: {mean: -0.003569, sd: 0.0008611, agreement: 1.0}
    end_effect: {plus: 2.766, minus: 2.864}
    curve:
    - {scale: -1.0, identity: 0.9971, along: -2.864}
    - {scale: -0.5, identity: 0.9993, along: -1.446}
    - {scale: 0.5, identity: 0.9978, along: 1.409}
    - {scale: 1.0, identity: 0.9852, along: 2.766}
  rearranges: false
  listen_seeds: []
  limits:
    median_level_db: 8
    seed_level_db: 14
    min_rho: 0.8
    min_sign_share: 0.6667
    median_identity: {onset: 0.9, envelope: 0.9, chroma: 0.9}
    seed_identity: {onset: 0.5, envelope: 0.5, chroma: 0.5}
    guards: {flatness: 0.3365, hi4k: 1.0, crest: 0.4, air: 0.6, fill: 0.5, shape: 0.25, flicker: 0.15, roughness: 0.2}
    guard_seed_factor: 2
    must_not_move: {}
    min_effect: 0.25
    seed_noise: 0.3404
    flip_seeds: 5
    half_score_effect: 2
  other_songs: 0.05246
confirm:
  status: confirmed
  checks:
  - where: holdout seeds
    gate: {name: G1, state: pass, check: level, value: -23.36, limit: -60, margin: 0.6106}
  - where: holdout seeds
    gate: {name: G2, state: pass, check: median, value: 0.4092, limit: 8, margin: 0.9488}
  - where: holdout seeds
    gate: {name: G3, state: pass, check: rho, value: 1.0, limit: 0.8, margin: 0.25}
  - where: holdout seeds
    gate: {name: G4, state: pass, check: envelope, value: 0.9859, limit: 0.9, margin: 0.09542}
  - where: holdout seeds
    gate: {name: G5, state: pass, check: flatness, value: 0.3334, limit: 0.3365, margin: 0.0092}
  - where: holdout seeds
    gate: {name: G6, state: pass, check: seed noise, value: 2.757, limit: 0.3404, margin: 7.099}
  - where: long render, 0 to 1 s
    gate: {name: G1, state: pass, check: level, value: -23.21, limit: -60, margin: 0.6131}
  - where: long render, 0 to 1 s
    gate: {name: G2, state: pass, check: worst seed, value: 0.3091, limit: 14, margin: 0.9779}
  - where: long render, 0 to 1 s
    gate: {name: G4, state: pass, check: envelope, value: 0.9956, limit: 0.9, margin: 0.1063}
  - where: long render, 1 to 2 s
    gate: {name: G1, state: pass, check: level, value: -23.0, limit: -60, margin: 0.6167}
  - where: long render, 1 to 2 s
    gate: {name: G2, state: pass, check: worst seed, value: 0.2444, limit: 14, margin: 0.9825}
  - where: long render, 1 to 2 s
    gate: {name: G4, state: pass, check: envelope, value: 0.9927, limit: 0.9, margin: 0.103}
  - where: long render, 2 to 3 s
    gate: {name: G1, state: pass, check: level, value: -23.5, limit: -60, margin: 0.6083}
  - where: long render, 2 to 3 s
    gate: {name: G2, state: pass, check: worst seed, value: 0.481, limit: 14, margin: 0.9656}
  - where: long render, 2 to 3 s
    gate: {name: G4, state: pass, check: envelope, value: 0.9938, limit: 0.9, margin: 0.1042}
