url: "{{base}}/?q={{nobody}}"
