# Model-written and model-labelled. Set aside: never tune on these.
- query: "Where do containers keep data that has to survive a restart?"
  pages: ["/cloud-native-storage", "/stateful-apps"]
  answers: ["persistent data storage", "persistent"]
- query: "CI"
  pages: ["/continuous-integration"]
  answers: ["integrating code changes"]
  kind: keywords
- query: "Warum reichen klassische Sicherheitskonzepte in der Cloud nicht aus?"
  pages: ["/de/cloud-native-security"]
  answers: ["nicht mehr länger gültig"]
- query: "Por que não devo configurar servidores na mão?"
  pages: ["/pt-br/infrastructure-as-code"]
  answers: ["não são reproduzíveis"]
- query: "escalado horizontal o vertical"
  pages: ["/es/scalability", "/es/horizontal-scaling", "/es/vertical-scaling"]
  answers: ["más nodos"]
  kind: keywords
- query: "Pourquoi éviter de configurer les serveurs à la main ?"
  pages: ["/fr/infrastructure-as-code"]
  answers: ["ne sont pas reproductibles"]
- query: "如何主动测试系统能不能抵抗恶意攻击？"
  pages: ["/zh-cn/security-chaos-engineering"]
  answers: ["主动安全实验"]
- query: "Come capisco cosa succede dentro un sistema guardandolo da fuori?"
  pages: ["/it/observability"]
  answers: ["risultati esterni"]
