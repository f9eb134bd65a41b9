# Model-written and model-labelled. The half that ranking is tuned on.
- query: "What are some examples of cloud native technologies?"
  pages: ["/cloud-native-tech"]
  answers: ["service meshes"]
- query: "service proxy"
  pages: ["/service-proxy"]
  answers: ["go-between"]
  kind: keywords
- query: "Warum ist Scrum oder agiles Arbeiten besser als das Wasserfallmodell?"
  pages: ["/de/agile-software-development"]
  answers: ["zyklische Charakter"]
- query: "Qual é a desvantagem de dividir o sistema em vários serviços pequenos?"
  pages: ["/pt-br/microservices-architecture"]
  answers: ["sobrecarga operacional"]
- query: "qué es DevOps"
  pages: ["/es/devops"]
  answers: ["metodología"]
  kind: keywords
- query: "Quel standard suivent les moteurs de conteneurs ?"
  pages: ["/fr/runtime"]
  answers: ["spécification OCI"]
- query: "怎样让代码改动自动上线并且可以回滚？"
  pages: ["/zh-cn/continuous-delivery", "/zh-cn/continuous-deployment"]
  answers: ["自动部署", "回滚"]
- query: "Come fa un'app a trovarne un'altra se l'IP cambia sempre?"
  pages: ["/it/service-discovery"]
  answers: ["tiene traccia"]
